#include "io/formats/jcrawl/levelfile.h"

#include "io/formats/jcrawl/leveltext.h"
#include "io/formats/jcrawl/textedits.h"
#include "model/base/tr.h"
#include "model/games/jcrawl/entities.h"
#include "model/games/jcrawl/game.h"

#include <QRegularExpression>

namespace tw::jcrawl {
namespace {

Result<LevelText> textIn(const Blob &file)
{
    return file.read(limits::textBytes).then(LevelText::read);
}

/// Those that the file is to get: the ones that came without a file, and shelved entities.
QStringList newNotesOf(const Level &level)
{
    QStringList notes =
        level.origin && level.origin->files.empty() ? level.origin->otherText : QStringList();
    const Shelved shelved = ownDataOf<Shelved>(level.origin).value_or(Shelved());
    for (const Entity &entity : shelved.entities)
        notes.append("# " + Record{entity}.text());
    return notes;
}

Status requireWritable(const Level &level)
{
    if (level.size() != roomSize)
        return Error{.cause = Tr::tr("A JCrawl room is always 16 x 12.")};
    if (level.entities.size() > mostRecords)
        return tooManyRecords();
    for (const Entity &entity : level.entities) {
        if (!kindOf(entity))
            return Error{.cause = Tr::tr("JCrawl has no entity called \"%1\".").arg(entity.kind)};
    }
    return Done{};
}

struct SavedText
{
    Blob file;
    LevelText text;
};

Result<SavedText> patchedFile(const Level &level, std::optional<int> count)
{
    if (const Status writable = requireWritable(level); !writable)
        return writable.error();
    Blob file = originalOf(level);
    Result<LevelText> text = textIn(file);
    if (!text) {
        file = Blob(freshText(level.grid()));
        text = textIn(file);
    }
    const auto advance = [&](bool isNeeded,
                             const std::function<QByteArray(const LevelText &)> &change) {
        if (!text || !isNeeded)
            return;
        file = Blob(change(*text));
        text = textIn(file);
    };
    const auto mend = [&] {
        const Problems problems = text ? textProblems(*text) : Problems();
        advance(!std::ranges::all_of(problems, &Problem::outlivesSave), respelt);
    };
    const auto hasOtherCells = [&] { return text && text->grid() != level.grid(); };
    const auto putCells = [&](const LevelText &now) { return withGrid(now, level.grid()); };
    mend();
    advance(text && text->count != count,
            [&](const LevelText &now) { return withCount(now, count); });
    advance(hasOtherCells(), putCells);
    advance(text && text->entities() != level.entities,
            [&](const LevelText &now) { return withEntities(now, level.entities); });
    const QStringList notes = newNotesOf(level);
    advance(!notes.isEmpty(), [&](const LevelText &now) { return withNotes(now, notes); });
    // A file that the game reads rightly only by two slips cancelling out may not survive a patch.
    mend();
    // An edit of a broken layout can change how its rows add up. The typed ones then become notes.
    advance(hasOtherCells(), [](const LevelText &now) {
        return withNotes(now,
                         rowsWithStrayCells(now).replaceInStrings(QRegularExpression("^"), "# "));
    });
    advance(hasOtherCells(), repaired);
    advance(hasOtherCells(), putCells);
    if (!text)
        return text.error();
    return SavedText{file, std::move(*text)};
}

Result<SavedText> savedTextOf(const Level &level)
{
    return patchedFile(level, originalCountOf(LevelRef(level)));
}

Origin originOf(const QString &name, const Blob &file, const LevelText &text);

/// Makes the level count as opened from its file, as a save and then `change` would leave that.
LevelEdit rewritingOriginal(const std::function<QByteArray(const LevelText &)> &change)
{
    return [change](Level &level) {
        const Result<SavedText> saved = savedTextOf(level);
        const Blob file(saved ? change(saved->text) : QByteArray());
        if (const Result<LevelText> text = textIn(file))
            level.origin = std::make_shared<const Origin>(
                originOf(level.origin->files.begin()->first, file, *text));
    };
}

Fix removingLine(const QString &typed)
{
    const auto remove = [typed](const LevelText &text) {
        for (const std::size_t index : text.indicesOf(Line::Role::Unread)) {
            if (text.lines[index].text == typed)
                return withoutLine(text, index);
        }
        return respelt(text);
    };
    return {Tr::tr("Remove the line"), rewritingOriginal(remove), quotedLines({typed})};
}

Fix fixFor(const Problem &problem, const LevelText &text)
{
    if (problem.code == unreadableCode)
        return removingLine(text.lines[problem.line.value_or(1) - 1].text);
    if (problem.code == misreadsCode)
        return {Tr::tr("Rewrite it for the game"), rewritingOriginal(respelt)};
    const QString stray = quotedLines(rowsWithStrayCells(text));
    if (stray.isEmpty())
        return {Tr::tr("Pad with walls"), rewritingOriginal(repaired)};
    return {problem.code == wrongSizeCode ? Tr::tr("Pad with walls and crop")
                                          : Tr::tr("Make them walls"),
            rewritingOriginal(repaired), Tr::tr("the unknown and surplus cells of %1").arg(stray)};
}

Origin originOf(const QString &name, const Blob &file, const LevelText &text)
{
    Origin origin{{{name, file}}, textProblems(text), text.otherText() + rowsWithStrayCells(text)};
    for (Problem &problem : origin.problems) {
        problem.fix = fixFor(problem, text);
        origin.hasUnreadText = origin.hasUnreadText || problem.outlivesSave;
    }
    return origin;
}

Level levelIn(const LevelText &text)
{
    Level level = game().emptyLevel();
    level.grid() = text.grid();
    level.entities = text.entities();
    return level;
}

class TextCodec final : public Codec
{
public:
    TextCodec() : Codec(jcrawl::game(), limits::textBytes) {}

    Result<Level> read(const FileSet &files) const override
    {
        const auto &[name, file] = *ownFileIn(files);
        const Result<LevelText> text = textIn(file);
        if (!text)
            return text.error();
        Level level = levelIn(*text);
        level.origin = std::make_shared<const Origin>(originOf(name, file, *text));
        return level;
    }

    Origin review(const Level &level) const override
    {
        const Result<SavedText> saved = savedTextOf(level);
        Origin origin =
            saved ? originOf(fileNameFor(Slot::First), saved->file, saved->text) : Origin();
        std::erase_if(origin.problems,
                      [](const Problem &problem) { return !problem.outlivesSave; });
        return origin;
    }

private:
    Result<Encoded> encode(Level &level, const Destination &to) const override
    {
        const Result<SavedText> saved = patchedFile(level, to.playCount);
        if (!saved)
            return saved.error();
        return Encoded{{{to.fileName, saved->file}}, levelIn(saved->text)};
    }
};

} // namespace

const Codec &codec()
{
    static const TextCodec codec;
    return codec;
}

Result<Blob> saveLevel(const Level &level, std::optional<int> count)
{
    const Result<FileSet> files = codec().write(level, {.playCount = count});
    if (!files)
        return files.error();
    return ownFileIn(*files)->second;
}

QString fileNameFor(Slot slot)
{
    return slot <= Slot::First ? "level.txt" : QString("level%1.txt").arg(numberOf(slot) - 1);
}

std::optional<Slot> slotOfFile(const QString &name)
{
    static const QRegularExpression form(R"(\Alevel([1-9][0-9]{0,8})?\.txt\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(name);
    return match.hasMatch() ? std::optional(Slot{match.captured(1).toInt() + 1}) : std::nullopt;
}

std::optional<int> originalCountOf(const LevelRef &level)
{
    const auto original = storedFileOf(level);
    const Result<LevelText> text = textIn(original ? original->second : Blob());
    return text ? text->count : std::nullopt;
}

LevelRef withoutOriginalCount(const LevelRef &level)
{
    Result<Level> next = level.load();
    if (!originalCountOf(level) || !next || !next->origin)
        return level;
    changeOrigin(next->origin, [](Origin &origin) {
        Blob &file = origin.files.begin()->second;
        file = Blob(withCount(*textIn(file), {}));
    });
    return level.edited(std::move(*next));
}

Result<Blob> fileFor(const LevelRef &level, std::optional<int> count, const WriteOptions &options)
{
    if (const auto original = storedFileOf(level);
        options.isInPlace && level.untouchedFiles() && original) {
        const Result<LevelText> text = textIn(original->second);
        return !text || text->count == count ? original->second : Blob(withCount(*text, count));
    }
    const Result<Level> decoded = level.load();
    if (!decoded)
        return decoded.error();
    return saveLevel(*decoded, count);
}

} // namespace tw::jcrawl

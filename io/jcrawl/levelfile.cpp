#include "io/jcrawl/levelfile.h"

#include "io/jcrawl/textedits.h"
#include "io/jcrawl/textproblems.h"
#include "model/jcrawl/entities.h"
#include "model/jcrawl/game.h"
#include "model/tr.h"

#include <QRegularExpression>

namespace tw::jcrawl {
namespace {

Result<LevelText> textIn(const Blob &file)
{
    const Result<QByteArray> bytes = file.read(limits::textBytes);
    return bytes ? LevelText::parse(*bytes) : bytes.error();
}

/// Makes the level count as opened from another version of its file.
void replaceOriginal(Level &level, const QByteArray &bytes)
{
    Origin origin = *level.origin;
    origin.files.begin()->second = Blob(bytes);
    level.origin = std::make_shared<const Origin>(std::move(origin));
}

void repairOriginal(Level &level)
{
    const Result<LevelText> text = textIn(level.origin->files.begin()->second);
    if (!text)
        return;
    Origin origin = *level.origin;
    origin.files.begin()->second = Blob(repaired(*text));
    std::erase_if(origin.problems, [](const Problem &problem) {
        return problem.code == wrongSizeCode || problem.code == unknownTileCode
               || problem.code == misreadsCode;
    });
    level.origin = std::make_shared<const Origin>(std::move(origin));
}

QString repairLabel(const Problem &problem)
{
    if (problem.code == wrongSizeCode)
        return Tr::tr("Pad with walls and crop");
    return problem.code == unknownTileCode ? Tr::tr("Make them walls")
                                           : Tr::tr("Rewrite it for the game");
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

} // namespace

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

Result<Level> readLevel(const QString &name, const Blob &file)
{
    const Result<LevelText> text = textIn(file);
    if (!text)
        return text.error();
    Level level = game().emptyLevel();
    level.grid() = text->grid();
    level.entities = text->entities();
    Origin origin{{{name, file}}, textProblems(*text)};
    for (Problem &problem : origin.problems)
        problem.fix = Fix{repairLabel(problem), LevelEdit(repairOriginal)};
    level.origin = std::make_shared<const Origin>(std::move(origin));
    return level;
}

Result<Blob> writeLevel(const Level &level, std::optional<int> count)
{
    if (const Status writable = requireWritable(level); !writable)
        return writable.error();
    Blob file =
        level.origin && !level.origin->files.empty() ? level.origin->files.begin()->second : Blob();
    Result<LevelText> text = textIn(file);
    const auto advance = [&](const QByteArray &bytes) {
        file = Blob(bytes);
        text = LevelText::parse(bytes);
    };
    if (!text)
        advance(freshText(level.grid()));
    else if (!textProblems(*text).empty())
        advance(repaired(*text));
    if (text && text->count != count)
        advance(withCount(*text, count));
    if (text && text->grid() != level.grid())
        advance(withGrid(*text, level.grid()));
    if (text && text->entities() != level.entities)
        advance(withEntities(*text, level.entities));
    // A file that the game reads rightly only by two slips cancelling out may not survive a patch.
    if (text && !textProblems(*text).empty())
        advance(repaired(*text));
    return text ? Result<Blob>(file) : text.error();
}

std::optional<std::pair<QString, Blob>> originalFileOf(const LevelRef &level)
{
    const FileSet *files = level.untouchedFiles();
    if (!files && level.get()->origin)
        files = &level.get()->origin->files;
    if (!files || files->empty())
        return {};
    return *files->begin();
}

std::optional<int> originalCountOf(const LevelRef &level)
{
    const auto original = originalFileOf(level);
    const Result<LevelText> text = textIn(original ? original->second : Blob());
    return text ? text->count : std::nullopt;
}

LevelRef withoutOriginalCount(const LevelRef &level)
{
    if (!originalCountOf(level) || !level.get() || !level.get()->origin)
        return level;
    Level next = *level.get();
    replaceOriginal(next, withCount(*textIn(originalFileOf(level)->second), {}));
    return level.edited(std::move(next));
}

Result<Blob> fileFor(const LevelRef &level, std::optional<int> count, const WriteOptions &options)
{
    if (const auto original = originalFileOf(level);
        options.isInPlace && level.untouchedFiles() && original) {
        const Result<LevelText> text = textIn(original->second);
        return !text || text->count == count ? original->second : Blob(withCount(*text, count));
    }
    return level.get() ? writeLevel(*level.get(), count) : level.get().error();
}

} // namespace tw::jcrawl

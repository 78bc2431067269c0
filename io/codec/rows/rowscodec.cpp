#include "io/codec/rows/rowscodec.h"

#include "io/codec/readback.h"
#include "io/codec/rows/levelform.h"
#include "io/codec/rows/levelpatch.h"
#include "io/codec/rows/statedsizes.h"
#include "io/codec/rows/textstorage.h"
#include "io/codec/rows/titles.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/schema/words.h"

#include <QFileInfo>

#include <set>

namespace tw::rows {

namespace {

/// A bank that was stored earlier counts a level's stray words in the order of its file.
Level withWordsNamed(Level level, const Level &inFile)
{
    const auto forEachWord = [](const Grid &grid, const auto &use) {
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; const Cell cell : cellsOfRow(grid, y)) {
                if (wordIn(cell))
                    use(Point{x, y}, cell);
                ++x;
            }
        }
    };
    std::vector<Cell> words;
    std::set<Cell> seen;
    for (const Grid &grid : inFile.grids) {
        forEachWord(grid, [&](Point, Cell cell) {
            if (seen.insert(cell).second)
                words.push_back(cell);
        });
    }
    for (Grid &grid : std::span(level.grids).first(words.empty() ? 0 : level.grids.size())) {
        forEachWord(grid, [&](Point at, Cell cell) {
            if (*wordIn(cell) < std::min<qsizetype>(std::ssize(words), countedWords))
                grid.set(at, words[*wordIn(cell)]);
        });
    }
    return level;
}

/// The level of `text` as it is compared with `meant`. Where rows end anywhere, columns of spaces
/// at the right do not count.
Level readingOf(const LevelText &text, const Level &meant)
{
    Level read = text.level;
    if (text.spec->form.isCollection)
        read.origin = std::make_shared<const Origin>(Origin{.title = titleIn(text)});
    if (!text.spec->form.isRagged || read.schema->grid().coding != CellCoding::Character
        || read.size().width >= meant.size().width)
        return read;
    for (Grid &grid : read.grids) {
        Grid wider({meant.size().width, grid.height()}, Cell{u' '});
        grid.forEachRun(
            [&](Point start, int length, Cell cell) { wider.fillRow(start, length, cell); });
        grid = wider;
    }
    return read;
}

} // namespace

RowsCodec::RowsCodec(const RowsSpec &spec) : Codec(spec.game, limits::gridTextBytes), m_spec(spec)
{}

Result<LevelText> RowsCodec::textIn(const Blob &file) const
{
    const Result<StoredText> stored = readText(m_spec, file);
    if (!stored)
        return stored.error();
    return LevelText::read(m_spec, stored->text);
}

Result<Level> RowsCodec::readAt(const FileSet &files, LinesBefore before) const
{
    Result<LevelText> text = textIn(ownFileIn(files)->second);
    if (!text)
        return text.error();
    text->level.origin = std::make_shared<const Origin>(originOf(*text, files, before));
    return text->level;
}

Origin RowsCodec::originOf(const LevelText &text, const FileSet &files, LinesBefore before) const
{
    const auto rewriting = [this](const TextChange &change) -> LevelEdit {
        return [this, change](Level &level) { rewrite(level, change); };
    };
    Origin origin{.files = files, .problems = textProblems(text, rewriting), .own = before};
    for (Problem &problem : origin.problems)
        problem.line = *problem.line + static_cast<int>(before);
    origin.hasUnreadText = !origin.problems.empty();
    const auto notePart = [&](QLatin1StringView suffix) {
        const auto part = files.find(ownFileIn(files)->first + suffix);
        const Result<QByteArray> bytes = part == files.end() ? QByteArray() : part->second.read();
        const QString all =
            StoredText::decode(bytes ? *bytes : QByteArray(), m_spec.form.encoding).text;
        for (const TextRange line : linesIn(all, {0, all.size()})) {
            if (saysSomething(line.in(all)))
                origin.otherText.append(line.in(all).toString());
        }
    };
    notePart(preambleSuffix);
    origin.otherText += text.otherText();
    notePart(epilogueSuffix);
    if (m_spec.form.isCollection)
        origin.title = titleIn(text);
    return origin;
}

Result<Codec::Encoded> RowsCodec::encode(Level &level, const Destination &to) const
{
    const Blob original = originalOf(level);
    if (const Result<QByteArray> bytes = original.read(); !bytes)
        return bytes.error();
    const auto encoded = [&](const Result<Blob> &file) -> Result<Encoded> {
        if (!file)
            return file.error();
        const Result<LevelText> after = textIn(*file);
        return Encoded{withOriginal(level, to, *file),
                       after ? std::optional(readingOf(*after, level)) : std::nullopt};
    };
    const Result<StoredText> stored = readText(m_spec, original);
    const Result<LevelText> before = stored ? LevelText::read(m_spec, stored->text) : Error();
    if (!before)
        return encoded(newFileOf(level, to));
    level = withHeaderCodeOf(*before, withWordsNamed(level, before->level), false);
    if (level.grids == before->level.grids && requireReadBack(level, before->level))
        return Encoded{level.origin->files, readingOf(*before, level)};
    if (const Status room = requireRoomFor(level, *before); !room)
        return room.error();
    if (const Problems slips = entityLineProblems(*before);
        !slips.empty() && !areSame(level.entities, before->level.entities))
        return Error{.cause = Tr::tr("The entities cannot be saved until this line is mended: %1")
                                  .arg(slips.front().message)};
    return encoded(fileInPlaceOf(original, *stored, patchedText(*before, level)));
}

Result<Blob> RowsCodec::newFileOf(Level &level, const Destination &to) const
{
    const auto [name, neighbour] = to.neighbour().value_or(NamedFile());
    if (const Result<QByteArray> bytes = neighbour.read(); !bytes)
        return bytes.error();
    const Result<StoredText> stored = readText(m_spec, neighbour);
    const StoredText example =
        stored ? *stored
               : StoredText{m_spec.form.isCollection
                                ? QString()
                                : jsonModel(m_spec, to.fileName).value_or(QString()),
                            m_spec.form.encoding};
    QString form = example.text;
    // Code may call a level as its file is called.
    if (const QString stem = stored ? QFileInfo(name).baseName() : QString();
        stem.size() > 3
        && QFileInfo(to.fileName).baseName().contains(QRegularExpression(R"(\A\w+\z)")))
        form.replace(QRegularExpression(R"(\b)" + QRegularExpression::escape(stem)
                                        + R"((?=(?:\s*+\[\w*+\])*+\s*+=))"),
                     QFileInfo(to.fileName).baseName());
    const Result<QString> text = textLike(form, level);
    if (!text)
        return text.error();
    return fileInPlaceOf({}, example, *text);
}

Result<QString> RowsCodec::textLike(const QString &example, Level &level) const
{
    const Result<LevelText> model = LevelText::read(m_spec, example);
    if (!model)
        return freshText(m_spec, level);
    if (const Status room = requireRoomFor(level, *model); !room)
        return room.error();
    level = withHeaderCodeOf(*model, level, true);
    return textInFormOf(*model, level);
}

Result<QString> RowsCodec::newTextOf(Level level, const QString &example) const
{
    Result<QString> text = textLike(example, level);
    if (!text)
        return text;
    const Result<LevelText> read = LevelText::read(m_spec, *text);
    if (const Status same =
            requireReadBack(level, read ? Result<Level>(readingOf(*read, level)) : read.error());
        !same)
        return same.error();
    return text;
}

void RowsCodec::rewrite(Level &level, const TextChange &change) const
{
    Level meant = level;
    const Result<Encoded> saved = encode(meant, {});
    if (!saved || !saved->reading || !requireSameCells(meant, *saved->reading))
        return;
    FileSet files = saved->files;
    Blob &file = files.begin()->second;
    const Result<Blob> next = fileInPlaceOf(file, *readText(m_spec, file), change(*textIn(file)));
    if (!next)
        return;
    file = *next;
    const Result<Level> changed =
        readAt(files, ownDataOf<LinesBefore>(level.origin).value_or(LinesBefore{}));
    if (!changed)
        return;
    // What the text has no place for stays in the level, unless the change is to such things.
    const bool keepsFields = changed->properties == saved->reading->properties
                             && areSame(changed->entities, saved->reading->entities);
    if (!keepsFields && !requireReadBack(meant, *saved->reading))
        return;
    level.grids = changed->grids;
    level.origin = changed->origin;
    level.properties = (keepsFields ? meant : *changed).properties;
    level.entities = (keepsFields ? meant : *changed).entities;
}

Status RowsCodec::retitle(Level &level, const QString &title) const
{
    Level next = level;
    rewrite(next, [&](const LevelText &text) { return withTitle(text, title); });
    if (!next.origin || next.origin->title != title)
        return misreadTitle();
    level.origin = next.origin;
    return Done{};
}

Origin RowsCodec::review(const Level &level) const
{
    Level meant = level;
    const Result<Encoded> saved = encode(meant, {});
    if (!saved)
        return {};
    const Result<Level> read =
        readAt(saved->files, ownDataOf<LinesBefore>(level.origin).value_or(LinesBefore{}));
    return read ? *read->origin : Origin();
}

Losses RowsCodec::lossesWithoutFiles(const Level &level) const
{
    if (m_spec.form.markerScales.empty())
        return {};
    const Result<LevelText> text = textIn(originalOf(level));
    if (!text || !text->header)
        return {};
    Losses losses;
    for (const Entity &entity : level.entities) {
        const auto scale = m_spec.form.markerScales.find(entity.kind);
        const auto isOffCorner = [&](const char *axis) {
            return text->headerNumber(entity.kind + axis).value_or(0) % scale->second != 0;
        };
        if (scale != m_spec.form.markerScales.end() && (isOffCorner(".x") || isOffCorner(".y")))
            losses.push_back({.what = Tr::tr("where %1 stands within its cell")
                                          .arg(level.schema->entityKind(entity.kind)->name),
                              .places = {entity.at},
                              .before = CellSet(Rect{entity.at, {1, 1}})});
    }
    return losses;
}

} // namespace tw::rows

#include "io/layout/levelfile.h"

#include "io/codec/pixels/picturelevel.h"
#include "io/codec/rows/levelform.h"
#include "io/codec/rows/rowsources.h"
#include "io/codec/rows/textpatch.h"
#include "io/codec/rows/textproblems.h"
#include "io/codec/rows/titles.h"
#include "io/format/filesource.h"
#include "io/layout/readback.h"
#include "model/base/tr.h"
#include "model/game/editions.h"
#include "model/level/fileplaces.h"
#include "model/schema/words.h"

#include <QFileInfo>

#include <set>

namespace tw::described {

namespace {

Result<Level> decodeLevel(const DescribedGame &game, const FileSet &files, int linesBefore);

Result<LevelText> textOf(const DescribedGame &game, const Blob &file)
{
    const Result<StoredText> stored = readText(game.rows(), file);
    return stored ? LevelText::read(game.rows(), stored->text) : stored.error();
}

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

Status requireRoomFor(const Level &level, const LevelText &text)
{
    if (text.enclosure != Enclosure::Brackets)
        return Done{};
    const TextRange cells = cellsOfRows(text.syntax(0), text.text, text.layers.front().rows);
    const std::optional<QString> bound =
        foreignBound(QStringView(text.text).first(cells.begin), text.level.size(), level.size());
    if (!bound)
        return Done{};
    return Error{.cause =
                     Tr::tr("The code sets the level's size through %1, so it must stay %2 x %3.")
                         .arg(*bound)
                         .arg(text.level.size().width)
                         .arg(text.level.size().height)};
}

/// In code, a header's texts are lines such as `int map[3][4] = {`. A new level takes them from its
/// `model`, and a size that they state follows the level's.
Level withHeaderCodeOf(const LevelText &model, Level level, bool isNew)
{
    static const QRegularExpression punctuation(R"([\[{(<"=])");
    if (model.enclosure == Enclosure::None)
        return level;
    for (auto &[key, value] : level.properties) {
        const QString *code = std::get_if<QString>(&model.level.properties.at(key));
        if (code && code->contains(punctuation)
            && (value == Value(*code) || (isNew && value == Value(QString()))))
            value = replaced(
                *code, restatedSizes(*code, {0, code->size()}, model.level.size(), level.size()));
    }
    return level;
}

Result<QByteArray> newFileOf(const DescribedGame &game, const Level &level, const QString &fileName,
                             const std::optional<NamedFile> &neighbour)
{
    const Result<StoredText> stored = readText(game.rows(), neighbour ? neighbour->second : Blob());
    const StoredText example =
        stored ? *stored
               : StoredText{game.layout().isCollection
                                ? QString()
                                : jsonModel(game.rows(), fileName).value_or(QString()),
                            game.layout().encoding};
    QString form = example.text;
    // Code may call a level as its file is called.
    if (const QString stem = stored ? QFileInfo(neighbour->first).baseName() : QString();
        stem.size() > 3
        && QFileInfo(fileName).baseName().contains(QRegularExpression(R"(\A\w+\z)")))
        form.replace(QRegularExpression(R"(\b)" + QRegularExpression::escape(stem)
                                        + R"((?=(?:\s*+\[\w*+\])*+\s*+=))"),
                     QFileInfo(fileName).baseName());
    const Result<QString> text = newTextOf(game, level, form);
    return text ? bytesInPlaceOf({}, example, *text) : text.error();
}

Result<QByteArray> textOfLevel(const DescribedGame &game, const Level &level, const Blob &original,
                               const QString &fileName, const std::optional<NamedFile> &neighbour)
{
    const Result<StoredText> stored = readText(game.rows(), original);
    const Result<LevelText> before =
        stored ? LevelText::read(game.rows(), stored->text) : stored.error();
    if (!before)
        return newFileOf(game, level, fileName, neighbour);
    const Level meant = withHeaderCodeOf(*before, withWordsNamed(level, before->level), false);
    if (meant.grids == before->level.grids && requireSameHeader(meant, before->level))
        return original.read();
    if (const Status room = requireRoomFor(meant, *before); !room)
        return room.error();
    const QString text = patchedText(*before, meant);
    if (const Status same = requireReadBack(game, meant, text); !same)
        return same.error();
    return bytesInPlaceOf(original, *stored, text);
}

Result<FileSet> encodeLevel(const DescribedGame &game, const Level &level, const QString &fileName,
                            const NeighbourSource &findNeighbour = {})
{
    FileSet files = level.origin ? level.origin->files : FileSet();
    const auto own = ownFileIn(files);
    const Blob original = own == files.end() ? Blob() : own->second;
    const Result<QByteArray> former = original.read();
    if (!former)
        return former.error();
    const std::optional<NamedFile> neighbour =
        former->isEmpty() && findNeighbour ? findNeighbour() : std::nullopt;
    const Result<QByteArray> example = neighbour ? neighbour->second.read() : QByteArray();
    if (!example)
        return example.error();
    const Result<QByteArray> bytes = game.layout().coding == CellCoding::Pixel
                                         ? pictureOfLevel(game, level, *former, *example, fileName)
                                         : textOfLevel(game, level, original, fileName, neighbour);
    if (!bytes)
        return bytes.error();
    files[own == files.end() ? fileNameOf(fileName) : own->first] =
        *bytes == *former ? original : Blob(*bytes);
    return files;
}

LevelEdit rewritingText(const TextChange &change)
{
    return [change](Level &level) {
        const DescribedGame &game = *asDescribed(*level.game);
        Result<FileSet> files = encodeLevel(game, level, "level");
        if (!files)
            return;
        Blob &file = files->at(ownFileIn(*files)->first);
        const Result<StoredText> stored = readText(game.rows(), file);
        const Result<LevelText> text =
            stored ? LevelText::read(game.rows(), stored->text) : stored.error();
        const Result<QByteArray> bytes =
            text ? bytesInPlaceOf(file, *stored, change(*text)) : text.error();
        if (!bytes)
            return;
        file = Blob(*bytes);
        if (Result<Level> changed =
                decodeLevel(game, *files, level.origin ? level.origin->linesBefore : 0)) {
            changed->attachments = level.attachments;
            changed->notes = level.notes;
            level = *changed;
        }
    };
}

Origin originOf(const LevelText &text, const FileSet &files, int linesBefore)
{
    Origin origin{
        .files = files, .problems = textProblems(text, rewritingText), .linesBefore = linesBefore};
    for (Problem &problem : origin.problems)
        problem.line = *problem.line + linesBefore;
    origin.hasUnreadText = !origin.problems.empty();
    const auto notePart = [&](QLatin1StringView suffix) {
        const auto part = files.find(ownFileIn(files)->first + suffix);
        const Result<QByteArray> bytes = part == files.end() ? QByteArray() : part->second.read();
        const QString all =
            StoredText::decode(bytes ? *bytes : QByteArray(), text.spec->form.encoding).text;
        for (const TextRange line : linesIn(all, {0, all.size()})) {
            if (saysSomething(line.in(all)))
                origin.otherText.append(line.in(all).toString());
        }
    };
    notePart(preambleSuffix);
    origin.otherText += text.otherText();
    notePart(epilogueSuffix);
    if (text.spec->form.isCollection)
        origin.title = titleIn(text);
    return origin;
}

Result<Level> decodeLevel(const DescribedGame &game, const FileSet &files, int linesBefore)
{
    const Blob &file = ownFileIn(files)->second;
    if (game.layout().coding == CellCoding::Pixel) {
        const Result<QByteArray> bytes = file.read();
        Result<Level> level = bytes ? levelOfPicture(game, *bytes) : bytes.error();
        if (level)
            level->origin = std::make_shared<const Origin>(Origin{
                .files = files, .places = std::make_shared<const FilePlaces>(level->size())});
        return level;
    }
    Result<LevelText> text = textOf(game, file);
    if (!text)
        return text.error();
    text->level.origin = std::make_shared<const Origin>(originOf(*text, files, linesBefore));
    return text->level;
}

} // namespace

Result<QString> newTextOf(const DescribedGame &game, const Level &level, const QString &example)
{
    const Result<LevelText> model = LevelText::read(game.rows(), example);
    if (const Status room = model ? requireRoomFor(level, *model) : Done{}; !room)
        return room.error();
    const Level meant = model ? withHeaderCodeOf(*model, level, true) : level;
    const QString text = model ? textInFormOf(*model, meant) : freshText(game.rows(), meant);
    if (const Status same = requireReadBack(game, meant, text); !same)
        return same.error();
    return text;
}

std::optional<NamedFile> storedFileOf(const LevelRef &level)
{
    if (const FileSet *files = level.untouchedFiles(); files && !files->empty())
        return *ownFileIn(*files);
    const Result<Level> decoded = level.load();
    if (!decoded || !decoded->origin || decoded->origin->files.empty())
        return {};
    return *ownFileIn(decoded->origin->files);
}

LevelRef storedLevel(const DescribedGame &game, const QString &name, const FileSet &files,
                     const QString &path, int linesBefore)
{
    return {game, name, files, [&game, path, linesBefore](const FileSet &own) -> Result<Level> {
                Result<Level> level = decodeLevel(game, own, linesBefore);
                if (level)
                    return level;
                Error error = level.error().in(path);
                if (error.line || linesBefore > 0)
                    error.line = linesBefore + error.line.value_or(1);
                return error;
            }};
}

Result<FileSet> filesOfLevel(const DescribedGame &game, const LevelRef &level,
                             const QString &fileName, const NeighbourSource &neighbour)
{
    if (const FileSet *files = level.untouchedFiles(); files && &level.game() == &game)
        return *files;
    const Result<Level> decoded = level.load();
    return decoded ? encodeLevel(game, asLevelOf(game, *decoded), fileName, neighbour)
                   : decoded.error();
}

Status setTitleLine(Level &level, const QString &title)
{
    Level next = level;
    rewritingText([&](const LevelText &text) { return withTitle(text, title); })(next);
    if (!next.origin || next.origin->title != title)
        return Error{.cause = Tr::tr("The title would not read back from the level's file.")};
    level.origin = next.origin;
    return Done{};
}

Origin reviewLevel(const DescribedGame &game, const Level &level)
{
    const Result<FileSet> files =
        game.layout().coding == CellCoding::Pixel ? Error() : encodeLevel(game, level, "level");
    const Result<LevelText> text = files ? textOf(game, ownFileIn(*files)->second) : files.error();
    return text ? originOf(*text, *files, level.origin ? level.origin->linesBefore : 0) : Origin();
}

Result<LevelRef> reread(const LevelRef &level, const DescribedGame &game)
{
    const Result<FileSet> files = filesOfLevel(*asDescribed(level.game()), level, "level");
    return files
               ? Result<LevelRef>(level.rereadAs(storedLevel(game, {}, *files, level.sourceName())))
               : files.error();
}

} // namespace tw::described

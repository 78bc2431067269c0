#include "io/formats/registry.h"

#include "io/disk/disksource.h"
#include "io/formats/archives.h"
#include "io/formats/dlv/format.h"
#include "io/formats/ldtk/format.h"
#include "io/formats/loosefiles.h"
#include "io/formats/snakepp/formats.h"
#include "io/formats/snakepp/levelfolder.h"
#include "io/formats/tiled/formats.h"
#include "io/games/discovery.h"
#include "io/games/shipped.h"
#include "io/layout/levelnames.h"
#include "io/notes/sidecar.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

QString describingAdvice()
{
    return Tr::tr("For a game that Tilewright does not know, make a description: File > Describe a "
                  "Game, or the command \"describe\".");
}

Result<Opened> readAs(const Format &format, const FileSource &source, const Location &location)
{
    Result<Loaded> loaded = format.read(source, location);
    if (!loaded)
        return loaded.error().orIn(location.path());
    attachNotes(format, source, location, *loaded);
    return Opened{&format, location, std::move(*loaded)};
}

/// Where games keep their levels, from their own folder or from one on the way.
QStringList gameFolders()
{
    QStringList folders;
    for (const Format *format : allFormats()) {
        const QStringList steps = format->info().gameFolder.split(u'/', Qt::SkipEmptyParts);
        for (qsizetype first = 0; first < steps.size(); ++first)
            folders.append(steps.mid(first).join(u'/'));
    }
    folders.removeDuplicates();
    return folders;
}

Result<Opened> readCovered(const std::vector<Coverage> &coverages, const FileSource &source,
                           const QString &path)
{
    const Result<Coverage> only = onlyCoverage(coverages, path);
    if (!only)
        return only.error();
    const Coverage &coverage = *only;
    Result<Opened> opened = readAs(*coverage.format, source, coverage.location);
    if (!opened)
        return opened;
    opened->descriptionPath = coverage.descriptionPath;
    for (Problem warning : coverage.game->description().warnings) {
        warning.file =
            QDir(coverage.location.folder)
                .relativeFilePath(QFileInfo(coverage.descriptionPath).absoluteFilePath());
        opened->loaded.problems.push_back(warning);
    }
    return opened;
}

/// The surest of those that know `path` by that much evidence or less, down to `least`.
std::optional<std::pair<const Format *, Location>>
locateByEvidence(const FileSource &source, const QString &path, Evidence most, Evidence least)
{
    std::vector<const Format *> formats = allFormats();
    std::ranges::stable_sort(formats, {}, [](const Format *format) {
        return std::pair(format->info().evidence, !format->info().isFolder());
    });
    for (const Format *format : formats) {
        const Evidence evidence = format->info().evidence;
        if (const auto location =
                evidence >= most && evidence <= least ? format->locate(source, path) : std::nullopt)
            return std::pair(format, *location);
    }
    return {};
}

/// The levels may be in something there that cannot be looked into.
Error noLevelsIn(const FileSource &source, const QString &folder)
{
    for (const QString &name : source.list(folder) + gameFolders()) {
        if (const Status open = source.access(joinPath(folder, name)); !open)
            return open.error();
    }
    if (const auto games = loadGames(source, folder)) {
        for (const described::DescribedGame *game : *games) {
            const QStringList misnamed =
                LevelNames(game->layout().patterns, game->layout().exceptions)
                    .listMisnamed(source, folder);
            if (!misnamed.isEmpty())
                return {.file = joinPath(folder, misnamed.first()),
                        .cause = misnamedLevelProblem(misnamed.first()).message};
        }
        return {.file = folder,
                .cause = Tr::tr(
                    "The folder holds no levels. No file fits \"levels\" in its description.")};
    }
    const QString advice =
        looseMapsIn(source, folder).isEmpty()
            ? describingAdvice()
            : Tr::tr("Its maps can be made into a bank: File > Import, or the command "
                     "\"convert\".");
    return {.file = folder, .cause = Tr::tr("The folder holds no levels.") + u' ' + advice};
}

/// Says why nothing has claimed `path`.
Result<Opened> readUnclaimed(const FileSource &source, const QString &path)
{
    if (fileNameOf(path) == descriptionName)
        return noLevelsIn(source, folderOf(path));
    if (source.isFolder(path))
        return noLevelsIn(source, path);
    // The content told nothing, so the reader that the name suggests says what is wrong with it.
    for (const Format *format : allFormats()) {
        if (format->info().isNamedBy(path))
            return readAs(*format, source, locationFor(*format, path));
    }
    const Result<QByteArray> start = source.file(path)->readPart(0, 1);
    if (!start)
        return start.error().in(path);
    return Error{.file = path,
                 .cause = Tr::tr("This is not a kind of file that Tilewright reads.") + u' '
                          + describingAdvice()};
}

/// Whether a format that knows a file by its first bytes comes before what a description says. In
/// text, such as JSON with the key "layers", that is only a guess.
bool outranksDescription(const Format &format, const QString &path,
                         const Result<std::vector<Coverage>> &coverages)
{
    if (format.info().holdsNotes)
        return true;
    if (!coverages)
        return QFileInfo(path).suffix().compare(format.info().extension, Qt::CaseInsensitive) == 0;
    return coverages->empty() || coverages->front().fit != Fit::Named;
}

/// A name such as "map.csv" asks for a file. "pack.v2" and "level1.5" are taken for folders.
bool looksLikeFileName(const QString &path)
{
    static const QRegularExpression extension(R"(.\.[A-Za-z][A-Za-z0-9]{0,3}(?<![vV][0-9])\z)");
    return fileNameOf(path).contains(extension) && !QFileInfo(path).isDir();
}

/// Of one game's folders, the level folder suits a lone level and the campaign any more.
const Format *bestLayout(const std::vector<const Format *> &formats, bool isLone)
{
    const Format *best = nullptr;
    for (const Format *format : formats) {
        const FormatInfo &info = format->info();
        const bool fits = info.capacity > 1 || isLone;
        if (info.isFolder() && fits && (!best || info.capacity < best->info().capacity))
            best = format;
    }
    return best ? best : formats.empty() ? nullptr : formats.front();
}

} // namespace

const std::vector<const Format *> &allFormats()
{
    static const std::vector<const Format *> formats = [] {
        std::vector all{&dlv::format(), &zipFormat(), &ldtk::format(), &tiled::tmxFormat(),
                        &tiled::tmjFormat()};
        for (const GameFiles *game : builtInGameFiles())
            std::ranges::copy(game->formats, std::back_inserter(all));
        return all;
    }();
    return formats;
}

Result<Opened> readBank(const FileSource &source, const QString &address)
{
    const Address wanted = Address::of(source, address);
    const QString &path = wanted.path;
    if (const Status open = source.access(path); !open)
        return open.error();
    if (!source.isFolder(path) && !source.file(path))
        return Error{.file = path, .cause = Tr::tr("There is no such file or folder.")};
    const Result<std::vector<Coverage>> coverages = coveragesAt(source, wanted);
    if (!wanted.game.isEmpty() && coverages)
        return readCovered(*coverages, source, path);
    const bool isCovered = coverages && !coverages->empty();
    if (const auto known = locateByEvidence(source, path, Evidence::Signature, Evidence::Signature);
        known && outranksDescription(*known->first, path, coverages)) {
        Result<Opened> opened = readAs(*known->first, source, known->second);
        if (opened || !isCovered || known->first->info().holdsNotes)
            return opened;
    }
    if (!coverages)
        return coverages.error();
    if (isCovered && coverages->front().fit > Fit::Extension)
        return readCovered(*coverages, source, path);
    if (const std::optional<Error> misnamed = misnamedDescription(source, path))
        return *misnamed;
    if (const auto known = locateByEvidence(source, path, Evidence::LevelFolder, Evidence::Content))
        return readAs(*known->first, source, known->second);
    if (const auto shipped = isCovered ? std::nullopt : coverageByContent(source, path))
        return readCovered({*shipped}, source, path);
    if (const auto known = locateByEvidence(source, path, Evidence::Names, Evidence::Names))
        return readAs(*known->first, source, known->second);
    return isCovered ? readCovered(*coverages, source, path) : readUnclaimed(source, path);
}

Result<Opened> orAsPicture(Result<Opened> opened, const FileSource &source, const QString &path)
{
    const QString clean = QDir::cleanPath(path);
    if (opened || opened.error().file != clean || snakepp::pictureFormat().locate(source, clean))
        return opened;
    const Format &format = snakepp::anyPictureFormat();
    const std::optional<Location> location = format.locate(source, clean);
    if (!location)
        return opened;
    return readAs(format, source, *location);
}

std::vector<const Format *> formatsFor(const Game *game)
{
    std::vector<const Format *> formats = allFormats();
    if (game && hasDescription(*game))
        formats.insert(formats.begin(), gameFilesOf(*game).formats.begin(),
                       gameFilesOf(*game).formats.end());
    for (const Game *shipped : shippedGames()) {
        if (!game || game->id() != shipped->id())
            std::ranges::copy(gameFilesOf(*shipped).formats, std::back_inserter(formats));
    }
    return formats;
}

const Format *formatOfPlace(const Game *game, const QString &path, const QString &id)
{
    const bool isContainer = std::ranges::any_of(allFormats(), [&](const Format *format) {
        return !format->info().game && format->info().isNamedBy(path);
    });
    const auto coverage =
        path.isEmpty() || isContainer
            ? std::nullopt
            : coverageToWrite(DiskSource(), QDir::cleanPath(path), game ? game->id() : id);
    const bool fits = coverage && (id.isEmpty() || id == coverage->game->id());
    return fits ? coverage->format : nullptr;
}

const Game *gameOf(const Bank &bank)
{
    return bank.levels.empty() ? nullptr : &bank.levels.rbegin()->second.game();
}

QStringList bankFoldersAt(const QString &address)
{
    const QString path = Address::of(DiskSource(), address).path;
    QStringList folders{path};
    for (const QString &folder : gameFolders())
        folders.append(joinPath(path, folder));
    const QString top = fileNameOf(path) == descriptionName ? folderOf(path) : path;
    if (const auto games = DiskSource().isFolder(top) ? loadGames(DiskSource(), top) : Error()) {
        for (const described::DescribedGame *game : *games) {
            QStringList patterns = game->layout().patterns;
            folders.append(joinPath(top, takeCommonFolders(patterns)));
        }
    }
    return folders;
}

Result<const Format *> chooseFormat(const Bank &bank, const QString &path, const QString &id)
{
    return chooseFormatFor(gameOf(bank), bank.levels.size() == 1, path, id);
}

Result<const Format *> chooseFormatFor(const Game *game, bool isLone, const QString &path,
                                       const QString &id)
{
    if (const Format *covering = formatOfPlace(game, path, id))
        return covering;
    std::vector<const Format *> candidates;
    QStringList ids;
    QStringList extensions;
    for (const Format *format : formatsFor(game)) {
        const FormatInfo &info = format->info();
        if (info.isReadOnly && !info.isNamedBy(path))
            continue;
        ids.append(info.id);
        if (!info.isFolder())
            extensions.append(u'.' + info.extension);
        if (format->info().isNamedBy(path) && (id.isEmpty() || info.id == id))
            return format;
        if (id.isEmpty() ? game && info.game == game : info.id == id)
            candidates.push_back(format);
    }
    ids.removeDuplicates();
    extensions.removeDuplicates();
    if (id.isEmpty() && looksLikeFileName(path)) {
        return Error{.file = path,
                     .cause = Tr::tr("No format has this extension. End the name in one of %1, or "
                                     "give --to and one of: %2.")
                                  .arg(extensions.join(", "), ids.join(", "))};
    }
    if (const Format *maps = isLone ? nullptr : tiled::mapFolderFormat(id))
        return maps;
    if (const Format *format = bestLayout(candidates, isLone))
        return format;
    if (!id.isEmpty()) {
        return Error{
            .cause = Tr::tr("\"%1\" is not a format. Choose one of: %2.").arg(id, ids.join(", "))};
    }
    return Error{.file = path,
                 .cause = Tr::tr("These levels have no folder format. End the name in .dlv.")};
}

int numberInGame(const Bank &bank, Slot slot, const Format *format, const Location &location)
{
    const LevelRef *level = bank.find(slot);
    const Game *game = level ? &level->game() : gameOf(bank);
    const Format *campaign = game ? installedFormatOf(*game) : nullptr;
    int number = std::max(1, numberOf(slot));
    // A level that was opened by itself is in slot 1, so its game's own reader is asked for its
    // slot.
    if (level && campaign && format && format->info().game && format->info().capacity == 1
        && !campaign->info().hasNamedFiles) {
        QString path = format->pathOf(bank, slot, {}, location);
        if (campaign->info().holdsAttachments)
            path = joinPath(DiskSource().folderName(location.folder), path);
        const Result<Loaded> alone = campaign->read(MemorySource({{path, Blob()}}), {});
        number = std::max(1, alone ? alone->bank.highestNumber() : 1);
    }
    return campaign ? number - 1 + campaign->info().firstNumber : number;
}

Location locationFor(const Format &format, const QString &path)
{
    const QString clean = QDir::cleanPath(path);
    if (format.info().isFolder())
        return {clean, {}};
    return {folderOf(clean), fileNameOf(clean)};
}

} // namespace tw

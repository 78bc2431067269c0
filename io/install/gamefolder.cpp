#include "io/install/gamefolder.h"

#include "io/disk/disksource.h"
#include "io/disk/writer.h"
#include "io/notes/sidecar.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"
#include "model/game/game.h"

namespace tw {
namespace {

/// Files that are no level and crash the game, such as level1.bak.
Result<FileSet> strayFiles(const Problems &problems, const QString &folder)
{
    const DiskSource disk;
    FileSet strays;
    for (const Problem &problem : problems) {
        if (problem.severity != Severity::Error || problem.file.isEmpty())
            continue;
        const QString path = joinPath(folder, problem.file);
        if (const std::optional<Blob> file = disk.file(path)) {
            strays[problem.file] = *file;
            continue;
        }
        const Result<FileSet> inside = disk.filesUnder(path);
        if (!inside)
            return inside.error();
        strays.merge(placedUnder(problem.file, *inside));
    }
    return strays;
}

} // namespace

Bank readyToPlay(Bank bank, const Format &format)
{
    closeGaps(bank);
    if (format.info().game->info().playCount)
        bank.playCount = bank.count();
    for (const Problem &problem : format.check(bank, {})) {
        if (const auto *edit = problem.fix ? std::get_if<BankEdit>(&problem.fix->edit) : nullptr)
            (*edit)(bank);
    }
    return bank;
}

LevelRef asInstalled(const LevelRef &level)
{
    return level.duplicate().renamed({}).withNotes({}).touched();
}

Result<QString> findLevelFolder(const Game &game, const QString &gameFolder)
{
    const Format *format = installedFormatOf(game);
    if (!format || format->info().gameFolder.isEmpty())
        return Error{.cause =
                         Tr::tr("%1 levels cannot be installed into a game.").arg(game.name())};
    const QString resourceFolder = format->info().gameFolder.section(u'/', 0, 0);
    const QString resources = joinPath(gameFolder, resourceFolder);
    const std::optional<Location> location = format->locate(DiskSource(), resources);
    if (!location) {
        return Error{.file = gameFolder,
                     .cause =
                         Tr::tr("This is not a %1 folder. Choose the one that holds the game's "
                                "\"res\", with its levels.")
                             .arg(game.name())};
    }
    return resourceFolder + location->folder.mid(resources.size());
}

Result<InstalledLevels> readInstalledLevels(const Format &format, const QString &gameFolder,
                                            const QString &levelFolder)
{
    const QString folder = joinPath(gameFolder, levelFolder);
    if (const Status whole = requireWholeFolder(folder); !whole)
        return whole.error();
    Result<Loaded> loaded = format.read(DiskSource(), {folder, {}});
    if (!loaded)
        return loaded.error().orIn(folder);
    const Result<FileSet> strays = strayFiles(loaded->problems, folder);
    if (!strays)
        return strays.error();
    loaded->files.insert(strays->begin(), strays->end());
    // Notes on the levels that are there go into the backup with them.
    attachNotes(format, DiskSource(), {folder, {}}, *loaded);
    return InstalledLevels{&format,
                           levelFolder,
                           loaded->bank,
                           placedUnder(levelFolder, loaded->files),
                           placedUnder(levelFolder, *strays),
                           loaded->surroundings};
}

} // namespace tw

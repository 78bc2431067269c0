#include "io/files/reportfile.h"

#include "io/disk/store.h"
#include "io/format/notenames.h"
#include "io/formats/loosefiles.h"
#include "io/games/discovery.h"
#include "io/games/games.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw {
namespace {

/// A lone level may lie among any files, such as the report of an earlier run.
bool merelyLiesBeside(const QString &file, const Opened &opened)
{
    if (!opened.format->spares(file))
        return false;
    const Result<Level> level = opened.loaded.bank.levels.begin()->second.load();
    return level && level->attachments.contains(file);
}

QStringList filesNeededBy(const Opened &opened)
{
    QStringList paths{opened.location.path()};
    for (const auto &file : opened.loaded.files) {
        if (!merelyLiesBeside(file.first, opened))
            paths.append(joinPath(opened.location.folder, file.first));
    }
    if (!opened.descriptionPath.isEmpty()) {
        paths.append(opened.descriptionPath);
        for (const QString &name : gameFilesOf(*opened.format->info().game).definition.namedFiles)
            paths.append(joinPath(folderOf(opened.descriptionPath), name));
    }
    return paths;
}

/// Any picture might pass for a level, such as an earlier render, so a description must name it.
bool holdsLevels(const QString &path)
{
    const DiskSource disk;
    if (!disk.file(path))
        return false;
    if (!isPictureFile(disk, path))
        return static_cast<bool>(readBank(disk, path));
    const auto coverage = findCoverage(disk, path);
    return coverage && *coverage && (*coverage)->fit == Fit::Named;
}

Error neededFile(const QString &path)
{
    return {.file = path,
            .cause = Tr::tr("This is one of the files that are being read, so it cannot take the "
                            "output. Choose another name.")};
}

Status requireNoneOf(const QString &path, const QStringList &needed)
{
    // Equal stamps tell one file under any of its names.
    const auto isSame = [stamp = sys::stampOf(path)](const QString &own) {
        return sys::stampOf(own) == stamp;
    };
    if (QFileInfo::exists(path) && std::ranges::any_of(needed, isSame))
        return neededFile(path);
    return Done{};
}

} // namespace

Status requireNoLevelFile(const QString &path, const Opened &opened)
{
    if (const QString target = sys::linkTarget(path);
        isNotesFile(target) || fileNameOf(target) == descriptionName)
        return neededFile(path);
    if (const Status free = opened.format ? requireNoneOf(path, filesNeededBy(opened)) : Done{};
        !free)
        return free;
    if (holdsLevels(path))
        return Error{
            .file = path,
            .cause = Tr::tr(
                "This file holds levels, so it cannot take the output. Choose another name.")};
    return Done{};
}

Status requireNoFileOf(const QString &path, const Store &store)
{
    QStringList paths;
    for (const auto &file : store.files())
        paths.append(joinPath(store.folder(), file.first));
    return requireNoneOf(path, paths);
}

} // namespace tw

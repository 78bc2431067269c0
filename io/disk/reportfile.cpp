#include "io/disk/reportfile.h"

#include "io/described/game.h"
#include "io/disk/system.h"
#include "io/notes/notenames.h"
#include "model/base/tr.h"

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
        for (const QString &name :
             described::asDescribed(*opened.format->info().game)->description().namedFiles)
            paths.append(joinPath(folderOf(opened.descriptionPath), name));
    }
    return paths;
}

} // namespace

Status requireNoLevelFile(const QString &path, const Opened &opened)
{
    const QString target = sys::linkTarget(path);
    // Equal stamps tell one file under any of its names.
    const auto isTarget = [stamp = sys::stampOf(path)](const QString &own) {
        return sys::stampOf(own) == stamp;
    };
    if (isNotesFile(target) || fileNameOf(target) == described::descriptionName
        || (opened.format && sys::exists(target)
            && std::ranges::any_of(filesNeededBy(opened), isTarget))) {
        return Error{.file = path,
                     .cause = Tr::tr("The levels need this file, so it cannot take the output. "
                                     "Choose another name.")};
    }
    return Done{};
}

} // namespace tw

#include "editor/preferences/recentpaths.h"

#include "editor/preferences/saved.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {
namespace {

const Preference<QStringList> savedRecentPaths{"files/recent"};

} // namespace

QStringList recentPaths()
{
    QStringList paths = savedRecentPaths.get();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberPath(const QString &path)
{
    constexpr qsizetype mostKept = 10;
    QStringList paths = QStringList{path} + savedRecentPaths.get();
    paths.removeDuplicates();
    savedRecentPaths.set(paths.mid(0, mostKept));
}

QString lastFolder()
{
    const QStringList recent = recentPaths();
    return recent.isEmpty() ? QDir::currentPath() : folderOf(recent.first());
}

QString proposedPath(const QString &name)
{
    QString path = joinPath(lastFolder(), QFileInfo(name).completeBaseName());
    // Not "level2 2": beside a game's levels, such a name would crash it.
    while (QFileInfo(path).isDir())
        path = joinPath(folderOf(path), Tr::tr("Copy of %1").arg(fileNameOf(path)));
    return path;
}

} // namespace tw

#include "editor/preferences/recentpaths.h"

#include "editor/document/campaigntitle.h"
#include "editor/preferences/saved.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {
namespace {

const Preference<QStringList> savedRecentPaths{"files/recent"};
const Preference<QVariantMap> savedRecentTitles{"files/recentTitles"};

} // namespace

QStringList recentPaths()
{
    QStringList paths = savedRecentPaths.get();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

QString recentTitle(const QString &path)
{
    if (const QString title = savedRecentTitles.get().value(path).toString(); !title.isEmpty())
        return title;
    for (const Format *format : allFormats()) {
        if (!format->info().gameFolder.isEmpty() && format->locate(DiskSource(), path))
            return campaignTitle(path, format->info());
    }
    return DiskSource().folderName(path);
}

void rememberPath(const QString &path, const QString &title)
{
    constexpr qsizetype mostKept = 10;
    QStringList paths = QStringList{path} + savedRecentPaths.get();
    paths.removeDuplicates();
    paths = paths.mid(0, mostKept);
    QVariantMap titles = savedRecentTitles.get();
    titles.insert(path, title);
    titles.removeIf([&](QVariantMap::iterator entry) { return !paths.contains(entry.key()); });
    savedRecentPaths.set(paths);
    savedRecentTitles.set(titles);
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

#include "editor/document/campaigntitle.h"

#include "io/disk/disksource.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>

namespace tw {
namespace {

QString wholePath(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// Leaves as many of the folders in `way` as `path` ends in.
QString folderBefore(QString path, const QString &way)
{
    QStringList steps = way.split(u'/', Qt::SkipEmptyParts);
    while (!steps.isEmpty() && fileNameOf(path).compare(steps.takeLast(), Qt::CaseInsensitive) == 0)
        path = folderOf(path);
    return path;
}

} // namespace

QString campaignTitle(const QString &path, const FormatInfo &format, const QString &descriptionPath)
{
    const QString own = wholePath(path);
    if (!format.isCampaign() || !format.game)
        return fileNameOf(own);
    const QString top = descriptionPath.isEmpty() ? folderBefore(own, format.gameFolder)
                                                  : folderOf(wholePath(descriptionPath));
    if (top == own)
        return fileNameOf(own);
    const QString folder = fileNameOf(top);
    const QString &game = format.game->name();
    return folder.isEmpty() || folder.compare(game, Qt::CaseInsensitive) == 0
               ? game
               : Tr::tr("%1 (%2)").arg(folder, game);
}

} // namespace tw

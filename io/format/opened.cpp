#include "io/format/opened.h"

#include <QDir>
#include <QFileInfo>

namespace tw {

QString Opened::fileOf(Slot slot) const
{
    const QString file = format->pathOf(loaded.bank, slot, {}, location);
    if (descriptionPath.isEmpty())
        return file;
    return QFileInfo(descriptionPath)
        .absoluteDir()
        .relativeFilePath(QFileInfo(joinPath(location.folder, file)).absoluteFilePath());
}

} // namespace tw

#include "io/disk/account.h"

#include "model/base/tr.h"

#include <QFileInfo>
#include <QJsonArray>

namespace tw {

QStringList WriteAccount::lines() const
{
    QStringList all;
    for (const QString &path : deleted)
        all.append(Tr::tr("Deletes %1").arg(path));
    for (const QString &path : replaced)
        all.append(Tr::tr("Replaces %1").arg(path));
    for (const QString &path : followed)
        all.append(
            Tr::tr("Copies %1, to which %2 leads").arg(QFileInfo(path).canonicalFilePath(), path));
    for (const QString &path : kept)
        all.append(Tr::tr("Leaves %1 as it is").arg(path));
    return all;
}

QJsonObject WriteAccount::toJson() const
{
    QJsonObject json;
    for (const auto &[key, paths] : {std::pair("deleted", deleted),
                                     {"replaced", replaced},
                                     {"kept", kept},
                                     {"followed", followed}}) {
        if (!paths.isEmpty())
            json[key] = QJsonArray::fromStringList(paths);
    }
    return json;
}

} // namespace tw

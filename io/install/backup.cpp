#include "io/install/backup.h"

#include "io/disk/disksource.h"
#include "io/install/gamefolder.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QDirIterator>

namespace tw::backup {

QString recordPath()
{
    return joinPath(folderName, "install.json");
}

QString originalsFolder()
{
    return joinPath(folderName, "original");
}

QString freeFolder(const QString &gameFolder, const QString &stem)
{
    for (int number = 1;; ++number) {
        QString folder = joinPath(folderName, stem + u'-' + QString::number(number));
        if (!sys::exists(joinPath(gameFolder, folder)))
            return folder;
    }
}

Result<std::optional<InstallRecord>> readRecord(const QString &gameFolder)
{
    const QString path = joinPath(gameFolder, recordPath());
    if (!sys::exists(path))
        return std::optional<InstallRecord>();
    const Result<QByteArray> bytes = readFile(path, limits::textBytes);
    if (!bytes)
        return bytes.error();
    const std::optional<InstallRecord> record = InstallRecord::decode(*bytes);
    const Game *game = record ? findGame(record->game) : nullptr;
    if (!game || !installedFormatOf(*game))
        return Error{.file = path, .cause = Tr::tr("The record of the last install is damaged.")};
    return record;
}

FileSet allFiles(const QString &gameFolder)
{
    const QString top = joinPath(gameFolder, folderName);
    FileSet files;
    for (QDirIterator entries(top, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        files[folderName + path.mid(top.size())] = blobOnDisk(path);
    }
    return files;
}

Status requireAllOriginals(const QString &gameFolder, const InstallRecord &record)
{
    for (const QString &path : record.originals) {
        const QString whole = joinPath(joinPath(gameFolder, originalsFolder()), path);
        if (!DiskSource().file(whole))
            return Error{.file = whole, .cause = Tr::tr("This file is missing from the backup.")};
    }
    return Done{};
}

} // namespace tw::backup

#pragma once

#include "io/filesource.h"

namespace tw {

/// The real file system. It hides the writer's own `.tilewright-*` files.
class DiskSource final : public FileSource
{
public:
    bool isFolder(const QString &path) const override;
    QStringList list(const QString &folder) const override;
    std::optional<Blob> file(const QString &path) const override;
    QString folderName(const QString &folder) const override;
};

/// Whatever the file holds at the time that it is read.
Blob blobOnDisk(const QString &path);
/// The whole file at once. One of more than `limit` bytes is refused unread.
Result<QByteArray> readFile(const QString &path, qint64 limit);

} // namespace tw

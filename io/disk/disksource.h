#pragma once

#include "io/format/filesource.h"
#include "io/platform/system.h"

namespace tw {

/// The real file system. It hides the writer's own `.tilewright-*` files.
class DiskSource : public FileSource
{
public:
    bool isFolder(const QString &path) const override;
    QStringList list(const QString &folder) const override;
    std::optional<Blob> file(const QString &path) const override;
    QString folderName(const QString &folder) const override;
    Status access(const QString &path) const override;
    std::optional<QString> folderAbove(const QString &folder) const override;
    bool liesUnder(const QString &path, const QString &folder) const override;
};

/// By whole paths.
using Stamps = std::map<QString, sys::Stamp>;

/// Notes how each file was before any of it was read, so that a change made while it is being read
/// is still seen as one.
class StampingSource final : public DiskSource
{
public:
    std::optional<Blob> file(const QString &path) const override;
    const Stamps &stamps() const { return m_stamps; }

private:
    mutable Stamps m_stamps;
};

/// Whatever the file holds at the time that it is read.
Blob blobOnDisk(const QString &path);
/// The whole file at once. One of more than `limit` bytes is refused unread.
Result<QByteArray> readFile(const QString &path, qint64 limit);

} // namespace tw

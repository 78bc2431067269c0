#pragma once

#include "io/disk/system.h"
#include "io/format/filesource.h"

namespace tw {

/// The real file system. It hides the writer's own `.tilewright-*` files.
class DiskSource final : public FileSource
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

/// The same, noting how each file was before any of it was read, so that a change made while it is
/// being read is still seen as one.
class StampingSource final : public FileSource
{
public:
    bool isFolder(const QString &path) const override { return m_disk.isFolder(path); }
    QStringList list(const QString &folder) const override { return m_disk.list(folder); }
    std::optional<Blob> file(const QString &path) const override;
    QString folderName(const QString &folder) const override { return m_disk.folderName(folder); }

    Status access(const QString &path) const override { return m_disk.access(path); }
    std::optional<QString> folderAbove(const QString &folder) const override
    {
        return m_disk.folderAbove(folder);
    }
    bool liesUnder(const QString &path, const QString &folder) const override
    {
        return m_disk.liesUnder(path, folder);
    }
    const Stamps &stamps() const { return m_stamps; }

private:
    DiskSource m_disk;
    mutable Stamps m_stamps;
};

/// Whatever the file holds at the time that it is read.
Blob blobOnDisk(const QString &path);
/// The whole file at once. One of more than `limit` bytes is refused unread.
Result<QByteArray> readFile(const QString &path, qint64 limit);

} // namespace tw

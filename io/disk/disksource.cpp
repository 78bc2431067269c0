#include "io/disk/disksource.h"

#include "io/disk/journal.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {

bool DiskSource::isFolder(const QString &path) const
{
    const QFileInfo info(path);
    return path.isEmpty() || (info.isDir() && access(path));
}

Status DiskSource::access(const QString &path) const
{
    return path.startsWith(u':') ? Done{} : sys::requireReadable(path);
}

QStringList DiskSource::list(const QString &folder) const
{
    QStringList names = folder.startsWith(u':') ? QDir(folder).entryList() : sys::namesIn(folder);
    // Emacs marks a file that it has open with a link that leads nowhere.
    names.removeIf([](const QString &name) {
        return name.startsWith(workFilePrefix) || name.startsWith(".#");
    });
    names.sort();
    return names;
}

std::optional<Blob> DiskSource::file(const QString &path) const
{
    return QFileInfo(path).isFile() ? std::optional(blobOnDisk(path)) : std::nullopt;
}

QString DiskSource::folderName(const QString &folder) const
{
    return fileNameOf(QDir::cleanPath(QDir(folder).absolutePath()));
}

std::optional<QString> DiskSource::folderAbove(const QString &folder) const
{
    if (folderName(folder).isEmpty() || folder == u":")
        return {};
    const QString above = QDir::cleanPath(joinPath(folder, ".."));
    return above == u"." ? QString() : above;
}

bool DiskSource::liesUnder(const QString &path, const QString &folder) const
{
    const QString top = QDir(folder).canonicalPath();
    return QFileInfo(path).canonicalFilePath().startsWith(top.endsWith(u'/') ? top : top + u'/');
}

std::optional<Blob> StampingSource::file(const QString &path) const
{
    if (!m_stamps.contains(path))
        m_stamps[path] = sys::stampOf(path);
    return DiskSource::file(path);
}

Blob blobOnDisk(const QString &path)
{
    const auto fetch = [path](qint64 offset, qint64 length) -> Result<QByteArray> {
        QFile file(path);
        if (sys::openToRead(file) && file.seek(offset)) {
            QByteArray bytes = file.read(length);
            if (file.error() == QFileDevice::NoError)
                return bytes;
        }
        return Error{.file = path,
                     .cause = Tr::tr("The file cannot be read: %1.").arg(file.errorString())};
    };
    const auto size = [path] {
        // For a Windows shortcut, Qt gives the size of its target.
        const QFileInfo file(path);
        return file.isShortcut() ? qint64{sys::stampOf(path).size} : file.size();
    };
    return {size, fetch};
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    const std::optional<Blob> file = DiskSource().file(path);
    if (!file) {
        const Status open = DiskSource().access(path);
        if (!open)
            return open.error();
        return Error{.file = path, .cause = Tr::tr("There is no such file.")};
    }
    return file->read(limit).in(path);
}

} // namespace tw

#include "io/disk/disksource.h"

#include "io/disk/journal.h"
#include "model/tr.h"

#include <QDir>

namespace tw {

bool DiskSource::isFolder(const QString &path) const
{
    return path.isEmpty() || QFileInfo(path).isDir();
}

QStringList DiskSource::list(const QString &folder) const
{
    const QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    QStringList names = QDir(folder).entryList(all, QDir::NoSort);
    names.removeIf([](const QString &name) { return name.startsWith(workFilePrefix); });
    names.sort();
    return names;
}

std::optional<Blob> DiskSource::file(const QString &path) const
{
    const QFileInfo info(path);
    if (!info.isFile())
        return {};
    return Blob(info.size(), fetchFromDisk(path));
}

QString DiskSource::folderName(const QString &folder) const
{
    return fileNameOf(QDir::cleanPath(QDir(folder).absolutePath()));
}

Blob::Fetch fetchFromDisk(const QString &path)
{
    return [path](qint64 offset, qint64 length) -> Result<QByteArray> {
        QFile file(path);
        if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && file.seek(offset)) {
            QByteArray bytes = file.read(length);
            if (file.error() == QFileDevice::NoError)
                return bytes;
        }
        return Error{.file = path,
                     .cause = Tr::tr("The file cannot be read: %1.").arg(file.errorString())};
    };
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    const std::optional<Blob> file = DiskSource().file(path);
    if (!file)
        return Error{.file = path, .cause = Tr::tr("There is no such file.")};
    const Result<QByteArray> bytes = file->read(limit);
    return bytes ? bytes : bytes.error().in(path);
}

} // namespace tw

#include "io/format/filesource.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {
namespace {

QString keyPrefix(const QString &folder)
{
    return folder.isEmpty() ? QString() : QDir::cleanPath(folder) + u'/';
}

Blob unreadable(const FileSource &source, const QString &path)
{
    Error error{
        .file = path,
        .cause = Tr::tr("It cannot be read, so it cannot go with its level. Rename or move it.")};
    if (const Status open = source.access(path); !open)
        error.cause += u' ' + open.error().cause;
    return Blob::failing(error);
}

} // namespace

QString FileSource::folderName(const QString &folder) const
{
    return fileNameOf(folder);
}

std::optional<QString> FileSource::folderAbove(const QString &folder) const
{
    return folderOf(folder) == folder ? std::nullopt : std::optional(folderOf(folder));
}

bool FileSource::liesUnder(const QString &, const QString &) const
{
    return true;
}

Status FileSource::access(const QString &) const
{
    return Done{};
}

std::optional<QString> FileSource::spelling(const QString &folder, const QString &name) const
{
    if (file(joinPath(folder, name)) || isFolder(joinPath(folder, name)))
        return name;
    for (const QString &entry : list(folder)) {
        if (entry.compare(name, Qt::CaseInsensitive) == 0)
            return entry;
    }
    return {};
}

QByteArray FileSource::peek(const QString &path, qint64 length) const
{
    const std::optional<Blob> blob = file(path);
    if (!blob)
        return {};
    const Result<QByteArray> bytes = blob->readPart(0, length);
    return bytes ? *bytes : QByteArray();
}

Result<FileSet> FileSource::filesUnder(const QString &folder) const
{
    FileSet files;
    int entries = 0;
    for (QStringList pending{QString()}; !pending.isEmpty();) {
        const QString subfolder = pending.takeLast();
        for (const QString &name : list(joinPath(folder, subfolder))) {
            const QString path = joinPath(subfolder, name);
            if (const std::optional<Blob> blob = file(joinPath(folder, path)))
                files[path] = *blob;
            else if (!isFolder(joinPath(folder, path)))
                files[path] = unreadable(*this, joinPath(folder, path));
            else if (name != ".git")
                pending.append(path);
            if (++entries > limits::filesPerLevel || path.count(u'/') >= limits::nesting) {
                return Error{.file = folder,
                             .cause = Tr::tr("The folder holds too much: the limit is %1 files, "
                                             "%2 folders deep.")
                                          .arg(limits::filesPerLevel)
                                          .arg(limits::nesting)};
            }
        }
    }
    return files;
}

bool MemorySource::isFolder(const QString &path) const
{
    const QString prefix = keyPrefix(path);
    const auto first = m_files.lower_bound(prefix);
    return path.isEmpty() || (first != m_files.end() && first->first.startsWith(prefix));
}

QStringList MemorySource::list(const QString &folder) const
{
    const QString prefix = keyPrefix(folder);
    QStringList names;
    for (auto entry = m_files.lower_bound(prefix);
         entry != m_files.end() && entry->first.startsWith(prefix); ++entry) {
        names.append(entry->first.mid(prefix.size()).section(u'/', 0, 0));
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

std::optional<Blob> MemorySource::file(const QString &path) const
{
    const auto found = m_files.find(QDir::cleanPath(path));
    return found == m_files.end() ? std::optional<Blob>() : found->second;
}

QString folderOf(const QString &path)
{
    const qsizetype slash = path.lastIndexOf(u'/');
    const qsizetype rootLength = startsWithDrive(path) ? 3 : 1;
    return slash < 0 ? QString() : path.left(std::max(slash, rootLength));
}

QString fileNameOf(const QString &path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString withoutDigits(QString name)
{
    static const QRegularExpression digits("[0-9]+");
    return name.remove(digits);
}

FileSet placedUnder(const QString &folder, const FileSet &files)
{
    FileSet placed;
    for (const auto &[path, blob] : files)
        placed[joinPath(folder, path)] = blob;
    return placed;
}

FileSet filesWithin(const QString &folder, const FileSet &files)
{
    const QString prefix = folder.isEmpty() ? folder : folder + u'/';
    FileSet within;
    for (const auto &[path, file] : files) {
        if (path.startsWith(prefix))
            within[path.mid(prefix.size())] = file;
    }
    return within;
}

} // namespace tw

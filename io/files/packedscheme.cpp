#include "io/files/packedscheme.h"

#include "io/formats/archives.h"
#include "io/formats/scheme/folders.h"
#include "io/formats/zip/archive.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QDir>

#include <set>

namespace tw::scheme {

Result<FileSet> PackedScheme::filesFor(const Scheme &edited) const
{
    if (edited.files() == scheme.files())
        return FileSet{{name, archive}};
    FileSet next = entries;
    for (const auto &file : scheme.files())
        next.erase(joinPath(folder, file.first));
    next.merge(placedUnder(folder, edited.files()));
    const Result<QByteArray> former = archive.read(limits::bankBytes);
    const Result<QByteArray> bytes = former ? writeArchive(next, *former) : former;
    if (!bytes)
        return bytes.error();
    return FileSet{{name, Blob(*bytes)}};
}

Result<QByteArray> packScheme(const Scheme &scheme, const QString &folder)
{
    const FileSet entries =
        placedUnder(survivesArchive(folder) ? folder : "scheme", scheme.files());
    for (const auto &entry : entries) {
        if (!survivesArchive(entry.first))
            return Error{.cause = Tr::tr("A ZIP file cannot hold the name %1.").arg(entry.first)};
    }
    return writeArchive(entries);
}

std::optional<Result<PackedScheme>> readPackedScheme(const FileSource &source, const QString &path)
{
    const std::optional<Blob> file =
        looksLikeZip(source.peek(path, 4)) ? source.file(path) : std::nullopt;
    const QString top = QDir::cleanPath(path);
    if (!file)
        return {};
    const Result<QByteArray> bytes = file->read(limits::bankBytes);
    if (!bytes)
        return {};
    const Result<FileSet> entries = readArchive(*bytes, top);
    if (!entries)
        return {};
    const MemorySource inside(placedUnder(top, *entries));
    std::set<QString> folders;
    for (const auto &entry : *entries) {
        if (findChapter(fileNameOf(entry.first))
            && !findSchemes(inside, joinPath(top, entry.first)).isEmpty())
            folders.insert(folderOf(entry.first));
    }
    if (folders.empty() || holdsBank(inside, top))
        return {};
    if (folders.size() > 1) {
        return Error{.file = path,
                     .cause = Tr::tr("The ZIP file holds both %1 and %2. Unpack it and open one.")
                                  .arg(*folders.begin(), *folders.rbegin())};
    }
    const QString &folder = *folders.begin();
    const Result<Scheme> scheme = readScheme(inside, QDir::cleanPath(joinPath(top, folder)));
    if (!scheme)
        return scheme.error();
    return PackedScheme{fileNameOf(path), Blob(*bytes), *entries, folder, *scheme};
}

} // namespace tw::scheme

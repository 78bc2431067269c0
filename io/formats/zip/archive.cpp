#include "io/formats/zip/archive.h"

#include "io/formats/zip/libzip.h"
#include "model/base/tr.h"

#include <mutex>

namespace tw {
namespace {

/// Lives for as long as any of its files may still be read.
struct OpenArchive
{
    QByteArray bytes;
    ZipHandle zip{nullptr, zip_discard};
    std::mutex mutex;

    /// The first `length` bytes of an entry.
    Result<QByteArray> unpack(const zip_stat_t &entry, qint64 length)
    {
        const std::scoped_lock lock(mutex);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(zip.get(), entry.index, 0), zip_fclose);
        if (!file)
            return unreadableZip(zip_strerror(zip.get()));
        QByteArray content(length, Qt::Uninitialized);
        zip_int64_t count = zip_fread(file.get(), content.data(), length);
        // Reading past the end has the checksum tested, and shows a size that was understated.
        if (char extra = 0; count == length && std::cmp_equal(length, entry.size)) {
            const zip_int64_t more = zip_fread(file.get(), &extra, 1);
            count = more < 0 ? more : count + more;
        }
        if (count < 0)
            return unreadableZip(zip_file_strerror(file.get()));
        if (count != length)
            return Error{.cause = Tr::tr("The ZIP file gives a wrong size for it.")};
        return content;
    }
};

Blob blobOfEntry(const std::shared_ptr<OpenArchive> &archive, const zip_stat_t &entry,
                 const QString &path)
{
    return {[entry] { return static_cast<qint64>(entry.size); },
            [archive, entry, path](qint64 offset, qint64 length) -> Result<QByteArray> {
                const qint64 end = std::min(offset + length, static_cast<qint64>(entry.size));
                const Result<QByteArray> start = archive->unpack(entry, end);
                if (!start)
                    return start.error().in(path);
                return start->mid(offset);
            }};
}

bool isLinkEntry(zip_t *zip, zip_uint64_t index)
{
    constexpr zip_uint32_t unixTypeBits = 0170000;
    constexpr zip_uint32_t unixLink = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0
           && system == ZIP_OPSYS_UNIX && (attributes >> 16U & unixTypeBits) == unixLink;
}

Status requirePlainEntry(zip_t *zip, const zip_stat_t &entry, const QString &path)
{
    if (entry.encryption_method != ZIP_EM_NONE)
        return Error{.cause = Tr::tr("%1 needs a password. Unpack the ZIP file first.").arg(path)};
    if (isLinkEntry(zip, entry.index))
        return Error{.cause =
                         Tr::tr("%1 is a link, which could lead out of the ZIP file.").arg(path)};
    return Done{};
}

} // namespace

bool looksLikeZip(const QByteArray &start)
{
    return start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06");
}

bool survivesArchive(const QString &path)
{
    const Result<QString> read = entryPath(path);
    return read && *read == path;
}

Result<FileSet> readArchive(const QByteArray &bytes, const QString &shownAs)
{
    const auto archive = std::make_shared<OpenArchive>();
    archive->bytes = bytes;
    Result<ZipHandle> opened = openZip(sourceOver(archive->bytes), ZIP_RDONLY);
    if (!opened)
        return opened.error();
    archive->zip = std::move(*opened);
    zip_t *zip = archive->zip.get();
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (const Status allowed = requireEntryCount(count); !allowed)
        return allowed.error();

    FileSet files;
    qint64 total = 0;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(zip, index, 0, &entry) != 0)
            return unreadableZip(zip_strerror(zip));
        const Result<QString> path = entryPath(QString::fromUtf8(entry.name));
        if (!path)
            return path.error();
        if (path->isEmpty())
            continue;
        if (const Status plain = requirePlainEntry(zip, entry, *path); !plain)
            return plain.error();
        if (const Status counted = countUnpacked(*path, entry.size, total); !counted)
            return counted.error();
        if (!files.emplace(*path, blobOfEntry(archive, entry, joinPath(shownAs, *path))).second)
            return Error{.cause = Tr::tr("%1 is in the ZIP file twice.").arg(*path)};
    }
    return files;
}

} // namespace tw

#include "io/zip/archive.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QRegularExpression>

#include <mutex>

#include <sys/stat.h>
#include <zip.h>

namespace tw {
namespace {

constexpr zip_int64_t mostEntries = 65535;

using ZipHandle = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSourceHandle = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

Error unreadableZip(const char *reason)
{
    return {.cause = Tr::tr("The ZIP file cannot be read: %1.").arg(QString::fromUtf8(reason))};
}

Error unwritableZip(zip_t *zip)
{
    return {
        .cause =
            Tr::tr("The ZIP file cannot be made: %1.").arg(QString::fromUtf8(zip_strerror(zip)))};
}

ZipSourceHandle sourceOver(const QByteArray &bytes)
{
    return {zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free};
}

Result<ZipHandle> openZip(const ZipSourceHandle &source, int flags)
{
    zip_error_t error;
    zip_error_init(&error);
    ZipHandle zip(zip_open_from_source(source.get(), flags, &error), zip_discard);
    const Error failure = unreadableZip(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (!zip)
        return failure;
    zip_source_keep(source.get()); // the archive has taken one reference for itself
    return zip;
}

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
                return start ? Result<QByteArray>(start->mid(offset)) : start.error().in(path);
            }};
}

/// Empty for a folder, and for what macOS adds to an archive.
Result<QString> entryPath(const QString &stored)
{
    static const QRegularExpression rooted(R"(\A(?:/|[A-Za-z]:))");
    const QString name = QString(stored).replace(u'\\', u'/');
    QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    if (rooted.match(name).hasMatch() || parts.contains(".."))
        return Error{.cause = Tr::tr("The name \"%1\" leads out of the ZIP file.").arg(stored)};
    if (parts.size() > limits::nesting)
        return Error{.cause = Tr::tr("Folders are nested more than %1 deep.").arg(limits::nesting)};
    if (parts.isEmpty() || name.endsWith(u'/') || parts.contains("__MACOSX")
        || parts.last() == ".DS_Store")
        return QString();
    return parts.join(u'/');
}

bool isLinkEntry(zip_t *zip, zip_uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0
           && system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16U);
}

Status requireEntryCount(zip_int64_t count)
{
    if (count <= mostEntries)
        return Done{};
    return Error{.cause =
                     Tr::tr("There are %1 files; the limit is %2.").arg(count).arg(mostEntries)};
}

/// Adds a file's unpacked size to `total`, unless that passes a limit.
Status countUnpacked(const QString &path, zip_uint64_t size, qint64 &total)
{
    if (size > limits::fileBytes) {
        return Error{.cause =
                         Tr::tr("%1 is too large unpacked: the limit is %2 MB.")
                             .arg(path, QString::number(limits::fileBytes / limits::megabyte))};
    }
    total += static_cast<qint64>(size);
    if (total > limits::bankBytes) {
        return Error{.cause = Tr::tr("The files are too large unpacked: the limit is %1 MB in all.")
                                  .arg(limits::bankBytes / limits::megabyte)};
    }
    return Done{};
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

/// `content` must live until the archive is closed.
bool addEntry(zip_t *zip, const QString &path, const QByteArray &content)
{
    // Noon on 1 January 2000. libzip takes it through local time and back, and no zone skips it.
    constexpr zip_uint16_t dosTime = 12U << 11U;
    constexpr zip_uint16_t dosDate = 20U << 9U | 1U << 5U | 1U;
    constexpr zip_uint32_t plainFile = (S_IFREG | 0644U) << 16U;
    ZipSourceHandle source = sourceOver(content);
    const zip_int64_t index =
        zip_file_add(zip, path.toUtf8().constData(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0)
        return false;
    std::ignore = source.release();
    return zip_file_set_dostime(zip, index, dosTime, dosDate, 0) == 0
           && zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, plainFile) == 0;
}

Result<QByteArray> contentOf(zip_source_t *source)
{
    zip_stat_t whole;
    if (zip_source_stat(source, &whole) == 0 && zip_source_open(source) == 0) {
        QByteArray bytes(static_cast<qsizetype>(whole.size), Qt::Uninitialized);
        const zip_int64_t count = zip_source_read(source, bytes.data(), whole.size);
        zip_source_close(source);
        if (count == bytes.size())
            return bytes;
    }
    return unreadableZip(zip_error_strerror(zip_source_error(source)));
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

Result<QByteArray> writeArchive(const FileSet &files)
{
    if (const Status allowed = requireEntryCount(std::ssize(files)); !allowed)
        return allowed.error();
    QByteArrayList contents;
    const ZipSourceHandle target(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Result<ZipHandle> zip = openZip(target, ZIP_TRUNCATE);
    if (!zip)
        return zip.error();
    qint64 total = 0;
    for (const auto &[path, blob] : files) {
        if (const Status counted = countUnpacked(path, blob.size(), total); !counted)
            return counted.error();
        const Result<QByteArray> content = blob.read();
        if (!content)
            return content.error();
        contents.append(*content);
        if (!addEntry(zip->get(), path, contents.constLast()))
            return unwritableZip(zip->get());
    }
    if (zip_close(zip->get()) != 0)
        return unwritableZip(zip->get());
    std::ignore = zip->release();
    return contentOf(target.get());
}

} // namespace tw

#include "io/formats/zip/libzip.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw {

Error unreadableZip(const char *reason)
{
    return {.cause = Tr::tr("The ZIP file cannot be read: %1.").arg(QString::fromUtf8(reason))};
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

Status requireEntryCount(zip_int64_t count)
{
    constexpr zip_int64_t mostEntries = 65535;
    if (count <= mostEntries)
        return Done{};
    return Error{.cause =
                     Tr::tr("There are %1 files; the limit is %2.").arg(count).arg(mostEntries)};
}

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

} // namespace tw

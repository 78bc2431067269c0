#pragma once

#include "model/base/blob.h"

#include <memory>

#include <zip.h>

/// What reading and writing an archive share. Nothing outside this folder needs it.
namespace tw {

using ZipHandle = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSourceHandle = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

Error unreadableZip(const char *reason);
/// `bytes` must outlive it.
ZipSourceHandle sourceOver(const QByteArray &bytes);
Result<ZipHandle> openZip(const ZipSourceHandle &source, int flags);

/// The path for a stored name. Empty for a folder, and for what macOS adds to an archive.
Result<QString> entryPath(const QString &stored);
Status requireEntryCount(zip_int64_t count);
/// Adds a file's unpacked size to `total`, unless that passes a limit.
Status countUnpacked(const QString &path, zip_uint64_t size, qint64 &total);

} // namespace tw

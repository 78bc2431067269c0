#pragma once

#include "model/base/blob.h"

namespace tw {

bool looksLikeZip(const QByteArray &start);

/// The files of an archive, by names that stay inside it. Each is unpacked only when it is read,
/// and never to more than the size that the limits were checked against.
/// Errors met then name the file as lying under `shownAs`.
Result<FileSet> readArchive(const QByteArray &bytes, const QString &shownAs = {});
/// The same files always give the same bytes. Members of a `former` archive whose content stays,
/// under their own name or in another folder, are copied as they are, with their dates, permissions
/// and the bytes of their names.
Result<QByteArray> writeArchive(const FileSet &files, const QByteArray &former = {});

/// Whether a file written under this name is read back under it.
bool survivesArchive(const QString &path);

} // namespace tw

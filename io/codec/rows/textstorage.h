#pragma once

#include "io/codec/rows/rowsspec.h"
#include "io/text/textfile.h"

/// The bytes of a file of rows as text, and back.
namespace tw::rows {

/// Refuses a file that is past the limits, or is not text. A `header` may allow a longer line.
Result<StoredText> readText(const Blob &file, const QByteArray &encoding = {},
                            const LineTemplate *header = nullptr);
/// In the game's encoding. Refuses a merge conflict too.
Result<StoredText> readText(const RowsSpec &spec, const Blob &file);
/// `text` stored as `before` was in `file`. Fails if that would change anything else, or if valid
/// JSON or XML would be so no more.
Result<Blob> fileInPlaceOf(const Blob &file, const StoredText &before, const QString &text);

} // namespace tw::rows

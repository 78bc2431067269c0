#pragma once

#include "io/format/filesource.h"
#include "io/formats/scheme/scheme.h"

namespace tw::scheme {

/// A colour scheme in a ZIP file, as people share them.
struct PackedScheme
{
    QString name; ///< The ZIP file's.
    Blob archive;
    FileSet entries;
    QString folder; ///< The scheme's, from the top of the archive.
    Scheme scheme;

    /// The ZIP file, holding `edited` in the scheme's place and all else as it was.
    Result<FileSet> filesFor(const Scheme &edited) const;
};

/// A new ZIP file with the scheme in a folder called `folder`.
Result<QByteArray> packScheme(const Scheme &scheme, const QString &folder);

/// Nothing unless `path` is a ZIP file that holds a scheme and no levels.
std::optional<Result<PackedScheme>> readPackedScheme(const FileSource &source, const QString &path);

} // namespace tw::scheme

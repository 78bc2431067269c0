#pragma once

#include "model/base/blob.h"
#include "model/compare/threeway.h"

/// Text that is no part of a level, compared and merged line by line.
namespace tw {

/// A line for each that was removed or added.
QStringList changedLines(const QStringList &before, const QStringList &after);

/// Changes in lines that follow each other may depend on one another, so git does not merge them.
enum class AdjacentLines : std::uint8_t { Clash, Merge };
/// Nothing if both sides have changed one line, or added lines in one place.
std::optional<QStringList> mergedLines(const Three<QStringList> &lines,
                                       AdjacentLines adjacent = AdjacentLines::Merge);
/// `mergedLines` for files, which must be text if both sides have changed them.
std::optional<Blob> mergedFile(const Three<Blob> &files, AdjacentLines adjacent);
/// File by file. One that a side changed and the other removed stays.
FileSet mergedFiles(const Three<FileSet> &files, Conflicts &conflicts);

/// The file with its lines `before` changed to `after`, wherever they lie in it. Nothing if one is
/// not found, or if `after` has more and so does not say where those go.
std::optional<Blob> withLinesChanged(const Blob &file, const QStringList &before,
                                     const QStringList &after);

} // namespace tw

#pragma once

#include "io/codec/rows/rowsyntax.h"

#include <span>

/// The source code, JSON or XML round the rows of a level.
namespace tw::rows {

enum class Enclosure : std::uint8_t { None, Brackets, Tags };

/// From an opening bracket or tag to the end of the one that closes it.
struct Nest
{
    TextRange range;
    qsizetype inside = 0;              ///< Where the opening bracket or tag ends.
    std::optional<std::size_t> parent; ///< An index into the same list.

    bool holds(TextRange other) const { return inside <= other.begin && other.end < range.end; }
};

/// In the order in which they open. What lies in strings, in comments or in one of the sorted
/// ranges `skipped` does not count, and neither does what is never closed.
std::vector<Nest> nestsIn(QStringView text, Enclosure kind,
                          std::span<const TextRange> skipped = {});

/// From the first cell of these rows to the last.
TextRange cellsOfRows(const RowSyntax &syntax, QStringView text, std::span<const TextRange> rows);

/// What these rows of `text` lie in.
Enclosure enclosureOf(const RowSyntax &syntax, QStringView text, std::span<const TextRange> rows);

/// Whether the line begins as a comment does in one of the usual languages.
bool isCodeComment(QStringView line);

/// With references for all but ASCII, which are right whatever encoding the file declares.
QString toXml(const QString &text);
/// Text that is no XML stays as it is.
QString fromXml(QStringView text);

} // namespace tw::rows

#pragma once

#include "io/codec/rows/textform.h"
#include "io/text/textrange.h"

#include <span>

namespace tw::rows {

/// How much a line looks like a row, judged by itself.
struct RowLine
{
    enum class Kind : std::uint8_t {
        Empty,
        Comment, ///< Or anything else that is known to be no row.
        Words,   ///< With spaces between them, where a row has none.
        Text,
        Spaces, ///< And the space is a tile.
        MostlyCells,
        Cells,
    };

    TextRange range;
    Kind kind = Kind::Empty;
    int width = 0;
    bool isVaried = false;   ///< It has three different cells or more.
    bool isWrapped = false;  ///< Its characters stand in quotes or tags.
    bool mayBeTitle = false; ///< It could pass for cells, but reads like a title or a size.
    bool closesList = false; ///< It closes a bracket of an earlier line.
    bool mayBeEmptyRow = false;

    bool looksLikeRow() const { return kind >= Kind::MostlyCells; }
    bool isSkipped() const { return kind <= Kind::Comment; }
};

/// The width of the rows that hold most cells, so that a short title does not outvote a lone row.
int usualWidth(const std::ranges::range auto &lines)
{
    std::map<std::pair<bool, int>, std::int64_t> cells;
    for (const RowLine &line : lines)
        cells[{line.looksLikeRow(), line.width}] += line.isSkipped() ? 0 : line.width;
    const auto most = std::ranges::max_element(
        cells, {}, [](const auto &entry) { return std::pair(entry.first.first, entry.second); });
    return most == cells.end() ? 0 : most->first.second;
}

/// Tells the rows of a layer from the titles, remarks and empty lines around and among them.
class RowFinder
{
public:
    using Lines = std::span<const RowLine>;

    RowFinder(const TextForm &form, Lines lines) : m_form(form), m_lines(lines) {}

    /// Each unbroken stretch of rows, as a part of the lines that were given.
    std::vector<Lines> runs() const;
    /// The runs that can be levels, where a text has many and other lines between them.
    std::vector<std::vector<TextRange>> boards() const;
    /// The rows of the one level, where other lines are expected around it.
    std::vector<TextRange> largestBoard() const;
    /// All from the first row to the last, where no other lines are expected.
    std::vector<TextRange> allRows() const;

private:
    bool joinsRows(std::size_t index) const;
    bool canEndRows(const RowLine &line, int width) const;

    const TextForm &m_form;
    Lines m_lines;
};

} // namespace tw::rows

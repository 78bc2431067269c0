#pragma once

#include "io/codec/rows/rowsyntax.h"

#include <span>

namespace tw::described {

/// Tells the rows of a layer from the titles, remarks and empty lines around and among them.
class RowFinder
{
public:
    RowFinder(const TextForm &form, const RowSyntax &syntax, QStringView text, TextRange part);

    /// Each stretch of rows, where a text has many levels and other lines between them.
    std::vector<std::vector<TextRange>> boards() const;
    /// The rows of the one level, where other lines are expected around it.
    std::vector<TextRange> largestBoard() const;
    /// The same where none are: all from the first row to the last.
    std::vector<TextRange> allRows() const;

private:
    enum class Kind : std::uint8_t {
        Empty,
        Comment,
        Words, ///< With spaces between them, where a row has none.
        Text,
        Spaces, ///< And the space is a tile.
        MostlyCells,
        Cells,
    };

    struct Line
    {
        TextRange range;
        Kind kind = Kind::Empty;
        int width = 0;
        bool isVaried = false;
        bool isWrapped = false;
        bool hasWord = false;    ///< As a title has, among characters that are tiles.
        bool closesList = false; ///< It closes a bracket of an earlier line.

        bool looksLikeRow() const { return kind >= Kind::MostlyCells; }
        bool isSkipped() const { return kind <= Kind::Comment; }
    };
    using Lines = std::span<const Line>;

    Line lineOf(const RowSyntax &syntax, QStringView text, TextRange range) const;
    void joinSpreadRows(const RowSyntax &syntax, QStringView text);
    void setCodeApart(QStringView text);
    Kind kindOf(const std::vector<Field> &fields, const RowSyntax &syntax) const;
    static int usualWidth(Lines lines);
    bool joinsRows(std::size_t index) const;
    bool canEndRows(const Line &line, int width) const;
    std::vector<Lines> runs() const;
    std::vector<TextRange> rowsOf(Lines lines) const;

    const TextForm &m_form;
    bool m_isSpaceATile;
    std::vector<Line> m_lines;
};

} // namespace tw::described

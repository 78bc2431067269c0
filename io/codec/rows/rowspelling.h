#pragma once

#include "io/codec/rows/rowsyntax.h"
#include "io/codec/rows/zeropadding.h"
#include "model/compare/pairing.h"

#include <span>

namespace tw::rows {

/// A row of a file, taken apart.
struct SpeltRow
{
    QStringView text;
    std::vector<Field> fields; ///< Without spaces past the level's width.
    TextRange cells;           ///< From the first of those to the last.
    RowSyntax::Body body;

    static SpeltRow of(const RowSyntax &syntax, QStringView text, int width);
    QStringView gapBefore(std::size_t x) const
    {
        return TextRange{fields[x - 1].range.end, fields[x].range.begin}.in(text);
    }
};

/// How a layer pads its cells with spaces, so that its columns stand in line.
struct ColumnPadding
{
    enum class Place : std::uint8_t { BeforeCell, AfterCell, AfterSeparator };

    Place place = Place::BeforeCell;
    QString separator;
    std::vector<qsizetype> widths;

    /// Nothing unless some cell is padded, and all are in line.
    static std::optional<ColumnPadding> of(std::size_t count,
                                           const std::function<SpeltRow(std::size_t)> &rowAt);
    /// The spaces ahead of the row's first cell that are padding, and no indent.
    qsizetype aheadOf(const SpeltRow &row) const;
    QString joined(const QStringList &cells) const;
};

/// Spells the cells of a layer in the manner of the rows that it has.
class RowSpelling
{
public:
    /// With no rows to learn from, it is the description's manner.
    RowSpelling(const RowSyntax &syntax, std::span<const QStringView> rows, ZeroPadding zeros);

    /// The text of each cell. One that `old` has in the column that it came from keeps its
    /// spelling.
    QStringList spelt(std::span<const Cell> cells, const SpeltRow &old,
                      const Partners &columns) const;
    /// Those texts with what stands between them.
    QString joined(const QStringList &cells, const SpeltRow &old, const Partners &columns) const;

private:
    void learnDecimals(const SpeltRow &row);
    void learnRuns(std::span<const QStringView> rows);
    QString spell(Cell cell) const;
    QString space() const;

    const RowSyntax &m_syntax;
    QString m_gap;
    Wrapping m_wrapping = Wrapping::None;
    ZeroPadding m_zeros;
    QString m_decimals; ///< Such as ".0", where all numbers end in it.
    bool m_isSigned = false;
    int m_shortestRun = 0; ///< Of those that get a count; 0 where none does.
    bool m_avoidsSpaces = false;
};

} // namespace tw::rows

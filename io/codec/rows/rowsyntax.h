#pragma once

#include "io/codec/rows/textform.h"
#include "io/text/textpatch.h"
#include "model/base/limits.h"
#include "model/game/gameinfo.h"

namespace tw::rows {

/// One cell as it stands in a row. In a row of run lengths, each has the range of the whole row.
struct Field
{
    TextRange range;
    Cell cell{};
};

/// What becomes of words that stand where numbers should be.
enum class StrayWords : std::uint8_t {
    Alike, ///< They all give one and the same cell.
    Named, ///< Each gets its own, so that it can be moved about and written back.
};

/// What stands round the characters of a row.
enum class Wrapping : std::uint8_t { None, Quotes, Tags };

/// How the cells of one layer are spelt in a row. Reading takes any of the usual separators, and
/// looks past quotes, brackets, tags and the comments of programming languages.
class RowSyntax
{
public:
    /// Well past the widest level, since a row may end in padding.
    static constexpr qsizetype mostFieldsInRow = 4 * qsizetype{limits::cellsPerSide};

    /// The part of a row that holds its cells.
    struct Body
    {
        TextRange range;
        Wrapping wrapping = Wrapping::None;
        bool hasCounts = false; ///< It is written in run lengths.
    };

    RowSyntax(const TextForm &form, const GridSpec &grid);

    const TextForm &form() const { return m_form; }
    const GridSpec &grid() const { return m_grid; }
    bool hasSeparators() const
    {
        return m_grid.coding == CellCoding::Number || !m_form.separator.isEmpty();
    }
    /// What stands between the cells of a new row.
    QString separator() const
    {
        return m_form.separator.isEmpty() && hasSeparators() ? "," : m_form.separator;
    }
    /// Whether it could be a cell, as opposed to a piece of a title or a remark.
    bool isCellLike(Cell cell) const;

    /// A line of `text` may hold several rows, as in `[[1, 1], [1, 0]]` or `3#|#@#`.
    std::vector<TextRange> rowsInLine(QStringView text, TextRange line) const;
    Body bodyOf(QStringView row) const;
    /// No more than `most` of them.
    std::vector<Field> fields(QStringView row, StrayWords words = StrayWords::Alike,
                              qsizetype most = std::numeric_limits<int>::max()) const;

private:
    bool isTile(QChar character) const
    {
        return m_grid.coding == CellCoding::Character
               && m_grid.legend.listed(Cell{character.unicode()});
    }
    bool isMadeOfRuns(QStringView text) const;
    qsizetype commentIn(QStringView row) const;
    std::optional<TextRange> quotedPart(QStringView row, QChar quote) const;
    Body bodyOfCharacters(QStringView row) const;
    TextRange bodyOfFields(QStringView row) const;
    std::vector<Field> characters(QStringView row, qsizetype most) const;
    std::vector<Field> separated(QStringView whole, StrayWords words, qsizetype most) const;
    Field fieldAt(QStringView row, TextRange range, StrayWords words) const;

    const TextForm &m_form;
    const GridSpec &m_grid;
    mutable std::optional<bool> m_hasWideTiles; ///< Any beyond ASCII.
};

/// How many more brackets it opens than it closes.
qsizetype bracketsOpenedBy(QStringView code);

} // namespace tw::rows

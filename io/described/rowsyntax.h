#pragma once

#include "io/described/description.h"
#include "io/described/textrange.h"

#include <QHash>

namespace tw::described {

/// One cell as it stands in a row.
struct Field
{
    TextRange range;
    Cell cell{};
};

/// What a level's text has where numbers should be. Each gets a cell of its own, so that it can be
/// moved about and written back.
class StrayWords
{
public:
    Cell cellFor(QStringView word);
    QString wordFor(Cell cell) const { return m_words.value(*wordIn(cell), "?"); }

private:
    QStringList m_words;
    QHash<QString, int> m_indices;
};

/// How the cells of one layer are spelt in a row. Reading takes any of the usual separators, and
/// looks past quotes and brackets.
class RowSyntax
{
public:
    RowSyntax(const Layout &layout, const GridSpec &grid);

    const GridSpec &grid() const { return m_grid; }
    bool hasSeparators() const
    {
        return m_grid.coding == CellCoding::Number || !m_layout.separator.isEmpty();
    }
    /// What stands between the cells of a new row.
    QString separator() const
    {
        return m_layout.separator.isEmpty() && hasSeparators() ? "," : m_layout.separator;
    }
    /// Whether it could be a cell, as opposed to a piece of a title or a remark.
    bool isCellLike(Cell cell) const;

    /// Without `words`, all that is no number gives one and the same cell.
    std::vector<Field> fields(QStringView row, StrayWords *words = nullptr) const;

private:
    bool isTile(QChar character) const
    {
        return m_grid.coding == CellCoding::Character
               && m_grid.legend->listed(Cell{character.unicode()});
    }
    std::vector<Field> characters(QStringView row) const;
    std::vector<Field> separated(QStringView row, StrayWords *words) const;
    Cell cellFor(QStringView word, StrayWords *words) const;

    const Layout &m_layout;
    const GridSpec &m_grid;
};

} // namespace tw::described

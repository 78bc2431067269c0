#pragma once

#include "model/game/game.h"

/// Finding and counting the tiles of a described game's level.
namespace tw::described {

struct Tally
{
    std::int64_t count = 0;
    GridIndex grid = GridIndex::Main;
    Point last; ///< In reading order.
};

/// What a level holds, from one pass over its cells.
class Census
{
public:
    explicit Census(const Level &level);

    /// Piles that hold one count too.
    Tally of(const QString &family) const;

    using ByValue = std::map<std::pair<GridIndex, Cell>, Tally>;
    /// The first few values that are no tile, and the first few whose field is out of range.
    const ByValue &unknown() const { return m_unknown; }
    const ByValue &outOfRange() const { return m_outOfRange; }

private:
    void count(const Grid &grid, GridIndex index);

    const Game &m_game;
    std::vector<std::vector<Tally>> m_tiles; ///< By grid and by tile.
    ByValue m_unknown;
    ByValue m_outOfRange;
};

using TileTest = std::function<bool(const TileKind &)>;
CellSet cellsWhere(const Level &level, GridIndex grid, const TileTest &test);

/// The first tile of a family, and its grid. The family must be one of the game's.
std::pair<GridIndex, const TileKind *> firstOfFamily(const Game &game, const QString &family);
/// Without the number that tells the tiles of a range apart.
QString familyName(const TileKind &tile);
QString familyName(const Game &game, const QString &family);

} // namespace tw::described

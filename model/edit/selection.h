#pragma once

#include "model/edit/gridset.h"
#include "model/level/cellset.h"
#include "model/level/level.h"

#include <set>

namespace tw {

/// What is selected in a level.
struct Selection
{
    CellSet cells;
    std::set<std::size_t> entities; ///< By their place in the level's list.

    /// Those cells, with the entities that stand on them. Entities go with the main grid.
    static Selection of(const Level &level, const GridSet &grids, CellSet cells);

    bool isEmpty() const { return cells.isEmpty() && entities.empty(); }
    /// Its cells and those of its entities.
    CellSet footprint(const Level &level) const;
    friend bool operator==(const Selection &, const Selection &) = default;
};

/// Removes the selected entities, and blanks the selected cells. Those of the main grid become
/// `left`, if that is given.
void erase(Level &level, const GridSet &grids, const Selection &selection,
           std::optional<Cell> left = {});

} // namespace tw

#pragma once

#include "model/level/cellset.h"
#include "model/level/level.h"

#include <set>

namespace tw {

/// What is selected in a level.
struct Selection
{
    CellSet cells;
    std::set<std::size_t> entities; ///< By their place in the level's list.

    /// Those cells, with the entities that stand on them.
    static Selection of(const Level &level, GridIndex grid, CellSet cells);

    bool isEmpty() const { return cells.isEmpty() && entities.empty(); }
    /// Its cells and those of its entities.
    CellSet footprint(const Level &level) const;
    friend bool operator==(const Selection &, const Selection &) = default;
};

/// Removes the selected entities, and makes the selected cells `left`, or else blank.
void erase(Level &level, GridIndex grid, const Selection &selection, std::optional<Cell> left = {});

} // namespace tw

#pragma once

#include "model/cellset.h"
#include "model/problem.h"

#include <set>

namespace tw {

/// What is selected in the level being edited.
struct Selection
{
    CellSet cells;
    std::set<std::size_t> entities; ///< By their place in the level's list.

    bool isEmpty() const { return cells.isEmpty() && entities.empty(); }
    friend bool operator==(const Selection &, const Selection &) = default;
};

/// Where the user is in a bank. Undo and redo return to it.
struct Focus
{
    Slot slot = Slot::First;
    GridIndex grid = GridIndex::Main;
    Selection selection;

    friend bool operator==(const Focus &, const Focus &) = default;
};

} // namespace tw

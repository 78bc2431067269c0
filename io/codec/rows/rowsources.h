#pragma once

#include "model/compare/pairing.h"
#include "model/level/grid.h"

namespace tw::described {

/// Which old row and column each row and column of an edited grid has come from.
struct GridSources
{
    Partners rows;
    Partners columns;

    static GridSources between(const Grid &before, const Grid &now);
    /// For a grid that owes nothing to an old one.
    static GridSources none(Size size);
};

std::vector<Cell> cellsOfRow(const Grid &grid, int y);

} // namespace tw::described

#pragma once

#include "model/schema/legend.h"
#include "model/schema/neighbours.h"

#include <map>

namespace tw {

/// Values that are the pieces of one thing, such as the middle and the shores of a lake.
struct Terrain
{
    QString id;
    QString name;
    std::vector<CellRange> values;
    /// The user's own choices, which win over all that is learnt.
    std::map<Neighbours, std::vector<Cell>> corrections;
    /// What its pieces are if they are one of the usual sets of 16 or 47. Otherwise empty.
    std::map<Neighbours, Cell> usualPieces;

    bool has(Cell cell) const
    {
        return std::ranges::any_of(values,
                                   [cell](const CellRange &range) { return range.contains(cell); });
    }
};

} // namespace tw

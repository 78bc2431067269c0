#pragma once

#include "model/compare/alignment.h"
#include "model/compare/threeway.h"

namespace tw {

/// One side's version of some planes.
struct GridSide
{
    const Planes &planes;
    const Sheet &sheet;
    const Alignment &alignment; ///< With the base, which has been turned as this has.
    /// The cells on which it has put an entity or a note.
    std::vector<Point> anchors;
};

/// Says in words that both sides gave a cell of one plane another value.
using CellClash = std::function<Conflict(std::size_t plane, Cell ours, Cell theirs, Point at)>;

struct GridMerge
{
    Planes planes;
    /// Where each version's cells are in `planes`.
    Three<Alignment> places;
    Conflicts conflicts; ///< Disputed cells have our value, and disputed lines are all kept.
    /// Each side has left alone the rows that the other changed, and those next to them.
    bool areSidesApart = false;
};

/// Nothing if it is not certain where the changes of one side belong among those of the other.
std::optional<GridMerge> mergeGrids(const Planes &base, const Sheet &baseSheet,
                                    const GridSide &ours, const GridSide &theirs,
                                    const CellClash &clash);

} // namespace tw

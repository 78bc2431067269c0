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

struct CellClash
{
    Point at;
    std::size_t plane = 0;
    Cell ours{};
    Cell theirs{};
};

struct GridMerge
{
    Planes planes;
    /// Where each version's cells are in `planes`.
    Three<Alignment> places;
    std::vector<CellClash> clashes; ///< The first of them. These cells have our value.
    std::int64_t unlisted = 0;      ///< The rest.
    Conflicts conflicts;            ///< Over whole rows and columns, all of which are kept.
    /// Each side has left alone the rows that the other changed, and those next to them.
    bool areSidesApart = false;
};

/// Nothing if it is not certain where the changes of one side belong among those of the other.
std::optional<GridMerge> mergeGrids(const Planes &base, const Sheet &baseSheet,
                                    const GridSide &ours, const GridSide &theirs);

} // namespace tw

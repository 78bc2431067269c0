#pragma once

#include "model/level/cellset.h"
#include "model/level/grid.h"

#include <optional>

namespace tw::adders {

constexpr Cell floorCell{0};
constexpr Cell wallCell{1};

/// The outside of the level is wall too.
inline bool isWall(const Grid &grid, Point p)
{
    return !grid.contains(p) || grid.at(p) == wallCell;
}

CellSet allFloor(const Grid &grid);
/// The floor that is joined to `p`; none if that is a wall.
CellSet roomAround(const Grid &grid, Point p);
CellSet largestRoom(const Grid &grid);
/// The heading from `p` with the longest clear run, if any has one.
std::optional<Direction> freeSide(const Grid &grid, Point p);

} // namespace tw::adders

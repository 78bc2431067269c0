#pragma once

#include "model/edit/regions.h"
#include "model/edit/ways.h"

namespace tw::adders {

constexpr Cell floorCell{0};
constexpr Cell wallCell{1};
constexpr auto isFloor = [](Cell cell) { return cell != wallCell; };

/// The outside of the level is wall too.
inline bool isWall(const Grid &grid, Point p)
{
    return !grid.contains(p) || grid.at(p) == wallCell;
}

inline CellSet allFloor(const Grid &grid)
{
    return cellsHolding(grid, isFloor);
}

/// The floor that is joined to `p`; none if that is a wall.
inline CellSet roomAround(const Grid &grid, Point p)
{
    return Regions(grid).take(p, isFloor);
}

/// The heading from `p` with the longest clear run, if any has one.
inline std::optional<Direction> freeSide(const Grid &grid, Point p)
{
    return roomiestSide(p, [&](Point cell, Direction) { return !isWall(grid, cell); });
}

} // namespace tw::adders

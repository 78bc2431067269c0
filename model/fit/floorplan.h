#pragma once

#include "model/level/level.h"

namespace tw {

/// A value for each cell of a rectangle, in one piece of memory.
template<typename T>
class CellTable
{
public:
    explicit CellTable(Size size, T fill = {})
        : m_size(size), m_values(static_cast<std::size_t>(size.area()), fill)
    {}

    Size size() const { return m_size; }
    T &operator[](Point at) { return m_values[indexOf(at)]; }
    const T &operator[](Point at) const { return m_values[indexOf(at)]; }
    const std::vector<T> &values() const { return m_values; }

private:
    std::size_t indexOf(Point at) const
    {
        return static_cast<std::size_t>(at.y) * m_size.width + at.x;
    }

    Size m_size;
    std::vector<T> m_values;
};

enum class Footing : std::uint8_t { Open, Blocked };

/// Where one can walk, whatever else is there.
using FloorPlan = CellTable<Footing>;

/// The grids that lie over each other: the main one, or all those of a layered game.
std::vector<GridIndex> stackedGrids(const Schema &schema);

/// Walls and deadly tiles are blocked.
FloorPlan floorPlanOf(const Level &level);

/// Calls `visit` for each cell of the region that is joined to `from`, and blocks those cells.
void takeRegion(FloorPlan &plan, Point from, const std::function<void(Point)> &visit);

} // namespace tw

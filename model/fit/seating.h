#pragma once

#include "model/fit/floorplan.h"
#include "model/fit/scaling.h"

namespace tw {

/// Gives each thing of a scaled level an open cell of its own, near to where it wants to be.
class Seating
{
public:
    Seating(Level &level, const Scaling &scaling);

    bool isOpen(Point at) const { return m_inside.contains(at) && m_plan[at] == Footing::Open; }
    /// Nothing if all the cells nearby are taken or blocked.
    std::optional<Point> take(Point wanted);
    /// For what the level cannot do without. It stays joined to `wanted`, and a wall is cleared for
    /// it if need be.
    std::optional<Point> force(Point wanted);

private:
    enum class Seat : std::uint8_t { Free, Taken };

    Level &m_level;
    Rect m_inside;
    FloorPlan m_plan;
    CellTable<Seat> m_seats;
};

} // namespace tw

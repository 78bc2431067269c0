#include "model/fit/seating.h"

#include "model/game/game.h"

namespace tw {
namespace {

/// The steps to the cells within two, the shortest first.
const std::vector<Point> &stepsNearby()
{
    static const std::vector<Point> steps = [] {
        std::vector<Point> all;
        CellSet(Rect::spanning({-2, -2}, {2, 2})).forEach([&](Point step) { all.push_back(step); });
        std::ranges::sort(all, {},
                          [](Point p) { return std::tuple(p.x * p.x + p.y * p.y, p.y, p.x); });
        return all;
    }();
    return steps;
}

} // namespace

Seating::Seating(Level &level, const Scaling &scaling)
    : m_level(level),
      m_inside(Rect::spanning({scaling.columns.after.front(), scaling.rows.after.front()},
                              {scaling.columns.after.back() - 1, scaling.rows.after.back() - 1})),
      m_plan(floorPlanOf(level)), m_seats(level.size(), Seat::Free)
{}

std::optional<Point> Seating::take(Point wanted)
{
    for (const Point step : stepsNearby()) {
        const Point at = wanted + step;
        if (isOpen(at) && std::exchange(m_seats[at], Seat::Taken) == Seat::Free)
            return at;
    }
    return {};
}

std::optional<Point> Seating::force(Point wanted)
{
    const auto besides = std::span(stepsNearby()).first(1 + allDirections.size());
    for (const Footing footing : {Footing::Open, Footing::Blocked}) {
        for (const Point step : besides) {
            const Point at = wanted + step;
            if (!m_inside.contains(at) || m_plan[at] != footing
                || std::exchange(m_seats[at], Seat::Taken) == Seat::Taken)
                continue;
            for (const GridIndex index : stackedGrids(*m_level.game)) {
                if (footing == Footing::Blocked)
                    m_level.grid(index).set(at, m_level.schema->grid(index).blank);
            }
            m_plan[at] = Footing::Open;
            return at;
        }
    }
    return take(wanted);
}

} // namespace tw

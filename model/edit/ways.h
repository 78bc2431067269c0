#pragma once

#include "model/level/grid.h"

#include <deque>
#include <limits>
#include <optional>

/// Finding a way through a level, or making one.
namespace tw {

/// The heading from `at` with the longest run of cells that pass `isFree(cell, heading)`, if any
/// has one. Runs are counted no further than `most`.
template<typename IsFree>
std::optional<Direction> roomiestSide(Point at, IsFree isFree,
                                      int most = std::numeric_limits<int>::max())
{
    const auto runOf = [&](Direction heading) {
        int run = 0;
        while (run < most && isFree(at + offset(heading) * (run + 1), heading))
            ++run;
        return run;
    };
    const Direction best = std::ranges::max(allDirections, {}, runOf);
    return isFree(at + offset(best), best) ? std::optional(best) : std::nullopt;
}

/// For a cell that is walled in: makes its first neighbour in the grid `floor`, and says which.
inline std::optional<Direction> openWayOut(Grid &grid, Point from, Cell floor)
{
    for (const Direction heading : allDirections) {
        if (grid.contains(from + offset(heading))) {
            grid.set(from + offset(heading), floor);
            return heading;
        }
    }
    return {};
}

/// The walls after `from` on the way to a goal that crosses the fewest. Of equal ways, the order of
/// `headings` decides.
template<typename MayEnter, typename IsWall, typename IsGoal>
std::vector<Point> fewestWalls(Size size, Point from, const std::array<Direction, 4> &headings,
                               MayEnter mayEnter, IsWall isWall, IsGoal isGoal)
{
    const auto indexOf = [size](Point p) { return std::ptrdiff_t{p.y} * size.width + p.x; };
    std::vector<std::optional<Direction>> cameBy(static_cast<std::size_t>(size.area()));
    // Open cells are free and go to the front of the queue; walls cost one and go to its back.
    std::deque<Point> queue{from};
    while (!queue.empty() && !isGoal(queue.front())) {
        const Point at = queue.front();
        queue.pop_front();
        for (const Direction way : headings) {
            const Point next = at + offset(way);
            if (!size.contains(next) || cameBy[indexOf(next)] || !mayEnter(next))
                continue;
            cameBy[indexOf(next)] = way;
            queue.insert(isWall(next) ? queue.end() : queue.begin(), next);
        }
    }
    std::vector<Point> walls;
    for (Point at = queue.empty() ? from : queue.front(); at != from;
         at = at - offset(*cameBy[indexOf(at)])) {
        if (isWall(at))
            walls.push_back(at);
    }
    return walls;
}

} // namespace tw

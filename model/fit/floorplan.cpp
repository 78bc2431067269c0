#include "model/fit/floorplan.h"

#include "model/base/memo.h"

#include <deque>

namespace tw {

std::vector<GridIndex> stackedGrids(const Schema &schema)
{
    return schema.isLayered ? schema.gridIndices() : std::vector{GridIndex::Main};
}

FloorPlan floorPlanOf(const Level &level)
{
    FloorPlan plan(level.size(), Footing::Open);
    for (const GridIndex index : stackedGrids(*level.schema)) {
        Memo blocks([&](std::uint32_t bits) {
            const TileKind *tile = level.schema->grid(index).tileOf(Cell{bits});
            return tile && (tile->role == Role::Solid || tile->role == Role::Hazard);
        });
        level.grid(index).forEachRun([&](Point start, int length, Cell cell) {
            if (blocks(bitsOf(cell)))
                std::fill_n(&plan[start], length, Footing::Blocked);
        });
    }
    return plan;
}

void takeRegion(FloorPlan &plan, Point from, const std::function<void(Point)> &visit)
{
    plan[from] = Footing::Blocked;
    for (std::deque<Point> queue{from}; !queue.empty(); queue.pop_front()) {
        visit(queue.front());
        for (const Direction direction : allDirections) {
            const Point next = queue.front() + offset(direction);
            if (plan.size().contains(next)
                && std::exchange(plan[next], Footing::Blocked) == Footing::Open)
                queue.push_back(next);
        }
    }
}

} // namespace tw

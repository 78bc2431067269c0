
#include "model/check/propertyrange.h"
#include "model/edit/paint.h"
#include "model/edit/shapes.h"
#include "model/games/adders/game.h"

#include <cmath>

namespace tw::adders {
namespace {

CellSet largestRoom(const Grid &grid)
{
    Regions rooms(grid);
    CellSet largest;
    std::int64_t most = 0;
    for (const CellSet floor = allFloor(grid); const Span span : floor.spans()) {
        if (CellSet room = rooms.take(span.start(), isFloor); room.count() > most) {
            most = room.count();
            largest = std::move(room);
        }
    }
    return largest;
}

/// Near the left of the widest stretch of the largest room, and of those the most central.
Point roomyCell(const Grid &grid)
{
    const CellSet room = largestRoom(grid);
    if (room.isEmpty())
        return {grid.width() / 2, grid.height() / 2};
    const Span widest = std::ranges::max(room.spans(), {}, [&](Span span) {
        return std::pair(span.length(), -std::abs(span.y - grid.height() / 2));
    });
    return widest.start() + Point{widest.length() / 8, 0};
}

} // namespace

Level walledLevel(std::optional<Size> size)
{
    Level level = game().emptyLevel(size);
    constexpr int smallestWalled = 5;
    if (std::min(level.size().width, level.size().height) >= smallestWalled)
        fillCells(level.grid(), borderOf(level.size()), wallCell);
    makePlayable(level);
    return level;
}

void repairStart(Level &level)
{
    Grid &grid = level.grid();
    std::optional<Start> start = findStart(level);
    if (!start || isWall(grid, start->at) || !freeSide(grid, start->at)) {
        const Point at = roomyCell(grid);
        grid.set(at, floorCell);
        start = Start{at, freeSide(grid, at).value_or(Direction::Right)};
    }
    if (isWall(grid, start->at + offset(start->heading))) {
        const std::optional<Direction> side = freeSide(grid, start->at);
        start->heading =
            side ? *side : openWayOut(grid, start->at, floorCell).value_or(Direction::Right);
    }
    putStart(level, *start);
}

void rescueStart(Level &level)
{
    const Grid &grid = level.grid();
    if (std::optional<Start> start = findStart(level);
        start && (isWall(grid, start->at) || !freeSide(grid, start->at))) {
        const Point from = start->at;
        double least = std::numeric_limits<double>::max();
        for (const CellSet room = largestRoom(grid); const Span span : room.spans()) {
            const Point closest{std::clamp(from.x, span.left, span.right - 1), span.y};
            const double distance = std::hypot(1.0 * closest.x - from.x, 1.0 * closest.y - from.y);
            if (distance < least) {
                least = distance;
                start->at = closest;
            }
        }
        putStart(level, *start);
    }
    repairStart(level);
}

void fitToRoom(Level &level)
{
    const auto room = static_cast<int>(game().reachable(level)->count());
    const int length = std::max(1, std::min(propertyInRange(level, lengthKey), room - 1));
    level.properties[lengthKey] = length;
    level.properties[numbersKey] =
        std::max(1, std::min(propertyInRange(level, numbersKey), room - length));
}

void makePlayable(Level &level)
{
    bringPropertiesIntoRange(level);
    repairStart(level);
    fitToRoom(level);
}

} // namespace tw::adders


#include "model/edit/paint.h"
#include "model/edit/shapes.h"
#include "model/edit/ways.h"
#include "model/games/snakepp/game.h"

namespace tw::snakepp {
namespace {

std::optional<Point> firstTile(const Grid &grid, Tile tile)
{
    std::optional<Point> first;
    grid.forEachRun([&](Point start, int, Cell cell) {
        if (!first && tileOf(cell) == tile)
            first = start;
    });
    return first;
}

Point farthestBlank(const Grid &grid, Point from)
{
    std::vector<bool> seen(static_cast<std::size_t>(grid.size().area()));
    Point farthest = from;
    for (std::deque<Point> queue{from}; !queue.empty(); queue.pop_front()) {
        const Point here = queue.front();
        if (tileOf(grid.at(here)) == Tile::Blank)
            farthest = here;
        for (const Direction direction : allDirections) {
            const Point next = here + offset(direction);
            if (!grid.contains(next) || tileOf(grid.at(next)) == Tile::Wall)
                continue;
            if (auto isSeen = seen[next.y * grid.width() + next.x]; !isSeen) {
                isSeen = true;
                queue.push_back(next);
            }
        }
    }
    return farthest;
}

/// A boxed-in Start gets a way out: the first neighbour inside the level is cleared.
Start withRoomAhead(Level &level, Start start)
{
    if (!SnakePlay(setupOf(level, start))
             .isBlocked(start.at + offset(start.heading), start.heading))
        return start;
    if (const std::optional<Direction> heading = freeSide(level, start.at))
        return {start.at, *heading};
    return {start.at,
            openWayOut(level.grid(), start.at, cellFor(Tile::Blank)).value_or(start.heading)};
}

} // namespace

Level walledLevel(std::optional<Size> size)
{
    Level level = game().emptyLevel(size);
    Grid &grid = level.grid();
    const auto [width, height] = grid.size();
    constexpr int smallestWalled = 5;
    if (width >= smallestWalled && height >= smallestWalled) {
        fillCells(grid, borderOf(grid.size()), cellFor(Tile::Wall));
        const int margin = std::clamp(width / 8, 1, 4);
        grid.set({margin, height / 2}, cellFor(Tile::Start, Direction::Right));
        grid.set({width - 1 - margin, height / 2}, cellFor(Tile::End));
    }
    addStartAndEnd(level);
    return level;
}

void addStartAndEnd(Level &level)
{
    Grid &grid = level.grid();
    const Start wanted =
        findStart(grid).value_or(Start{firstTile(grid, Tile::Blank).value_or(Point{})});
    const Start start = withRoomAhead(level, wanted);
    grid.set(start.at, cellFor(Tile::Start, start.heading));
    if (firstTile(grid, Tile::End))
        return;
    if (const Point end = farthestBlank(grid, start.at); end != start.at)
        grid.set(end, cellFor(Tile::End));
}

} // namespace tw::snakepp

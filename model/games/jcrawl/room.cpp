#include "model/games/jcrawl/room.h"

#include <cstdlib>

namespace tw::jcrawl {
namespace {

/// Keeps the arithmetic on an absurdly distant cell from overflowing.
Point withinReason(Point cell)
{
    constexpr int farthest = 10'000'000;
    return {std::clamp(cell.x, -farthest, farthest), std::clamp(cell.y, -farthest, farthest)};
}

} // namespace

Point pixelsOf(Point cell)
{
    return withinReason(cell) * tileSide;
}

Point cellUnder(Point pixels)
{
    return {std::clamp((pixels.x + tileSide / 2) / tileSide, 0, roomSize.width - 1),
            std::clamp((pixels.y + tileSide / 2) / tileSide, 0, roomSize.height - 1)};
}

bool touchesKey(Point pixels)
{
    const int dx = std::abs(pixels.x - keyCell.x * tileSide);
    const int dy = std::abs(pixels.y - keyCell.y * tileSide);
    return dx > 0 && dx < tileSide && dy > 0 && dy < tileSide;
}

Direction patrolHeading(Point start, Point target)
{
    if (start.x == target.x)
        return target.y < start.y ? Direction::Up : Direction::Down;
    if (start.y == target.y)
        return target.x < start.x ? Direction::Left : Direction::Right;
    return Direction::Up;
}

int patrolLength(Point start, Point target)
{
    const Point apart = withinReason(target) - withinReason(start);
    return std::abs(isHorizontal(patrolHeading(start, target)) ? apart.x : apart.y);
}

Room::Room(const Grid &grid)
{
    for (int y = 0; y < roomSize.height; ++y) {
        for (int x = 0; x < roomSize.width; ++x) {
            m_isFloor[y * roomSize.width + x] =
                grid.contains({x, y}) && grid.at({x, y}) == floorCell;
        }
    }
}

bool Room::isFloor(Point cell) const
{
    return roomSize.contains(cell) && m_isFloor[cell.y * roomSize.width + cell.x];
}

Way Room::wayAhead(Point pixels, Direction heading, int speed) const
{
    const Point step = offset(heading);
    const Point probe = pixels + step * (speed / 2);
    const Point first{probe.x / tileSide + (step.x > 0 ? 1 : 0),
                      probe.y / tileSide + (step.y > 0 ? 1 : 0)};
    Point second = first;
    if (step.x != 0 && pixels.y % tileSide > speed)
        ++second.y;
    if (step.y != 0 && pixels.x % tileSide > speed)
        ++second.x;
    if (!roomSize.contains(first) || !roomSize.contains(second))
        return Way::Outside;
    return isFloor(first) && isFloor(second) ? Way::Clear : Way::Blocked;
}

Point Room::endOfRun(Point from, Direction heading) const
{
    while (isFloor(from + offset(heading)))
        from = from + offset(heading);
    return from;
}

} // namespace tw::jcrawl

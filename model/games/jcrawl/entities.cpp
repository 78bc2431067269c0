#include "model/games/jcrawl/entities.h"

namespace tw::jcrawl {

std::optional<Kind> kindOf(const Entity &entity)
{
    for (std::size_t i = 0; i < kindIds.size(); ++i) {
        if (entity.kind == QLatin1StringView(kindIds[i]))
            return static_cast<Kind>(i);
    }
    return {};
}

bool isPlayer(const Entity &entity)
{
    return kindOf(entity) == Kind::Player;
}

const Entity *playerOf(const Level &level)
{
    const auto last = std::find_if(level.entities.rbegin(), level.entities.rend(), isPlayer);
    return last == level.entities.rend() ? nullptr : &*last;
}

std::optional<Direction> aimOf(const Entity &archer)
{
    return archer.fields.contains(directionField) ? archer.field<Direction>(directionField)
                                                  : gameDirections[0];
}

Point targetOf(const Entity &goblin)
{
    return goblin.target().value_or(goblin.at);
}

bool isOffGrid(const Entity &entity)
{
    return !roomSize.contains(entity.at) || !roomSize.contains(targetOf(entity));
}

bool firesOutOfRoom(Point cell, Direction aim)
{
    const Room anyRoom{Grid()};
    const Point arrow = pixelsOf(cell + offset(aim));
    return anyRoom.wayAhead(arrow, aim, shotSpeed) == Way::Outside;
}

bool isStraight(const Entity &goblin)
{
    return (goblin.at.x == targetOf(goblin).x) != (goblin.at.y == targetOf(goblin).y);
}

std::optional<Point> wallOnPatrol(const Room &room, const Entity &goblin)
{
    const Direction heading = patrolHeading(goblin.at, targetOf(goblin));
    const Point end = room.endOfRun(goblin.at, heading);
    if (patrolLength(goblin.at, end) >= patrolLength(goblin.at, targetOf(goblin)))
        return {};
    return end + offset(heading);
}

Point endOfFire(const Room &room, Point cell, Direction aim)
{
    // An arrow never looks at the cell that it starts in, so it passes a wall next to the archer.
    const Point end = room.endOfRun(cell + offset(aim), aim);
    return room.isFloor(end) ? end : cell;
}

Rect pacedStretch(const Room &room, const Entity &goblin)
{
    const int length = patrolLength(goblin.at, targetOf(goblin));
    Direction heading = patrolHeading(goblin.at, targetOf(goblin));
    Point at = goblin.at;
    Point first = at;
    Point last = at;
    // By then it has set out from every cell that it ever will, in both directions.
    for (int leg = 0; leg < 2 * roomSize.width; ++leg, heading = opposite(heading)) {
        for (int walked = 0; walked < length || room.isFloor(at + offset(heading)); ++walked) {
            at = at + offset(heading);
            if (!roomSize.contains(at))
                return Rect::spanning(first, last);
            first = std::min(first, at);
            last = std::max(last, at);
        }
        if (length == 0)
            break;
    }
    return Rect::spanning(first, last);
}

} // namespace tw::jcrawl

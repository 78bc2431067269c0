#include "model/games/jcrawl/repairs.h"

#include "model/edit/paint.h"
#include "model/edit/regions.h"
#include "model/edit/ways.h"
#include "model/games/jcrawl/entities.h"
#include "model/games/jcrawl/reach.h"

namespace tw::jcrawl {
namespace {

Point clampedInsideRing(Point cell)
{
    return {std::clamp(cell.x, 1, roomSize.width - 2), std::clamp(cell.y, 1, roomSize.height - 2)};
}

/// The floor inside the ring nearest to `wish` with nobody on it, or else the nearest such wall.
std::optional<Point> nearestFreeCell(const Level &level, Point wish)
{
    std::optional<Point> best;
    const auto rank = [&](Point cell) {
        const std::int64_t dx = pixelsOf(cell).x - pixelsOf(wish).x;
        const std::int64_t dy = pixelsOf(cell).y - pixelsOf(wish).y;
        return std::pair(level.grid().at(cell) != floorCell, dx * dx + dy * dy);
    };
    freeCells(level).forEach([&](Point cell) {
        if (!best || rank(cell) < rank(*best))
            best = cell;
    });
    return best;
}

/// A straight patrol stays straight.
void relocate(Entity &entity, Point cell)
{
    if (const std::optional<Point> target = entity.target())
        entity.setTarget({target->x == entity.at.x ? cell.x : target->x,
                          target->y == entity.at.y ? cell.y : target->y});
    entity.at = cell;
}

template<typename Predicate>
Direction longestRunFrom(const Room &room, Point cell, Predicate isAllowed)
{
    return std::ranges::max(gameDirections, {}, [&](Direction heading) {
        return isAllowed(heading) ? patrolLength(cell, room.endOfRun(cell, heading)) : -1;
    });
}

} // namespace

void closeBorder(Level &level)
{
    fillCells(level.grid(), CellSet(level.grid().bounds()).subtracted(CellSet(insideRing)),
              wallCell);
}

void addPlayer(Level &level)
{
    const Point cell = nearestFreeCell(level, keyCell).value_or(keyCell);
    level.grid().set(cell, floorCell);
    level.entities.insert(level.entities.begin(), {idOf(Kind::Player), cell});
}

void keepLastPlayer(Level &level)
{
    auto surplus = std::ranges::count_if(level.entities, isPlayer) - 1;
    std::erase_if(level.entities,
                  [&](const Entity &entity) { return isPlayer(entity) && surplus-- > 0; });
}

void shelveEarlierPlayers(Level &level)
{
    if (level.origin && playerOf(level)) {
        Shelved shelved = ownDataOf<Shelved>(level.origin).value_or(Shelved());
        std::ranges::copy_if(level.entities, std::back_inserter(shelved.entities), isPlayer);
        shelved.entities.pop_back();
        changeOrigin(level.origin, [&](Origin &origin) { origin.own = shelved; });
    }
    keepLastPlayer(level);
}

CellSet freeCells(const Level &level)
{
    std::array<std::array<bool, roomSize.width>, roomSize.height> isTaken{};
    for (const Entity &entity : level.entities) {
        if (isInsideRing(entity.at))
            isTaken[entity.at.y][entity.at.x] = true;
    }
    return filtered(CellSet(insideRing), [&](Point cell) { return !isTaken[cell.y][cell.x]; });
}

void clearWayToKey(Level &level)
{
    const Point player = playerOf(level)->at;
    const Point entry = clampedInsideRing(player);
    const Room room(level.grid());
    const auto isWall = [&](Point cell) { return !room.isFloor(cell); };
    const auto isKey = [](Point cell) { return cell == keyCell; };
    for (const Point cell :
         fewestWalls(roomSize, entry, gameDirections, isInsideRing, isWall, isKey))
        level.grid().set(cell, floorCell);
    if (entry != player || entry == keyCell)
        level.grid().set(entry, floorCell);
    // The key is taken only from off its row and column, which takes some room beside it.
    for (const Point beside : {Point{1, 0}, Point{1, 1}, Point{0, 1}}) {
        if (Reach(Room(level.grid()), entry).takesKey())
            return;
        level.grid().set(keyCell + beside, floorCell);
    }
}

void moveToFreeFloor(Level &level, std::size_t index)
{
    Entity &entity = level.entities[index];
    const std::optional<Point> free = nearestFreeCell(level, entity.at);
    if (!free && !isPlayer(entity)) {
        level.entities.erase(level.entities.begin() + static_cast<std::ptrdiff_t>(index));
        return;
    }
    relocate(entity, free.value_or(clampedInsideRing(entity.at)));
    level.grid().set(entity.at, floorCell);
}

void bringIntoRoom(Level &level, std::size_t index)
{
    const std::size_t count = level.entities.size();
    if (!roomSize.contains(level.entities[index].at))
        moveToFreeFloor(level, index);
    if (level.entities.size() < count || !isOffGrid(level.entities[index]))
        return;
    Entity &goblin = level.entities[index];
    if (!isStraight(goblin))
        straightenPatrol(level, index);
    const Room room(level.grid());
    const Point back = -offset(patrolHeading(goblin.at, *goblin.target()));
    Point target{std::clamp(goblin.target()->x, 0, roomSize.width - 1),
                 std::clamp(goblin.target()->y, 0, roomSize.height - 1)};
    while (target != goblin.at && !room.isFloor(target))
        target = target + back;
    goblin.setTarget(target);
    if (target == goblin.at)
        patrolLongestRun(level, index);
}

void spreadEnemies(Level &level, Point cell)
{
    bool isFirst = true;
    for (std::size_t i = 0; i < level.entities.size();) {
        const Entity &entity = level.entities[i];
        if (entity.at == cell && !isPlayer(entity) && !std::exchange(isFirst, false))
            moveToFreeFloor(level, i); // Now elsewhere or gone, so this place is looked at again.
        else
            ++i;
    }
}

void turnRound(Level &level, std::size_t index)
{
    Entity &archer = level.entities[index];
    archer.fields[directionField] = opposite(*aimOf(archer));
}

void faceLongestRun(Level &level, std::size_t index)
{
    Entity &archer = level.entities[index];
    const Point cell = roomSize.contains(archer.at) ? archer.at : clampedInsideRing(archer.at);
    archer.fields[directionField] = longestRunFrom(
        Room(level.grid()), cell, [&](Direction aim) { return !firesOutOfRoom(cell, aim); });
}

void patrolLongestRun(Level &level, std::size_t index)
{
    Entity &goblin = level.entities[index];
    const auto leadsInside = [&](Direction way) { return isInsideRing(goblin.at + offset(way)); };
    if (std::ranges::none_of(gameDirections, leadsInside))
        goblin.at = clampedInsideRing(goblin.at);
    const Direction heading = longestRunFrom(Room(level.grid()), goblin.at, leadsInside);
    // One that is walled in needs somewhere to go.
    level.grid().set(goblin.at + offset(heading), floorCell);
    goblin.setTarget(Room(level.grid()).endOfRun(goblin.at, heading));
}

void straightenPatrol(Level &level, std::size_t index)
{
    Entity &goblin = level.entities[index];
    const Point target = targetOf(goblin);
    const Point inRow{target.x, goblin.at.y};
    const Point inColumn{goblin.at.x, target.y};
    goblin.setTarget(
        patrolLength(goblin.at, inRow) >= patrolLength(goblin.at, inColumn) ? inRow : inColumn);
}

void endPatrolAtWall(Level &level, std::size_t index)
{
    Entity &goblin = level.entities[index];
    const Direction heading = patrolHeading(goblin.at, targetOf(goblin));
    goblin.setTarget(Room(level.grid()).endOfRun(goblin.at, heading));
    if (goblin.target() == goblin.at)
        patrolLongestRun(level, index);
}

} // namespace tw::jcrawl

#pragma once

#include "model/games/jcrawl/game.h"
#include "model/games/jcrawl/room.h"
#include "model/level/cellset.h"
#include "tests/support/entities.h"

#include <QRandomGenerator>

namespace tw::test {

/// A closed room with some more walls.
inline Level crawlRoom(std::vector<Entity> entities, const CellSet &walls = {})
{
    Level level = jcrawl::game().defaultLevel({});
    level.entities = std::move(entities);
    walls.forEach([&](Point cell) { level.grid().set(cell, jcrawl::wallCell); });
    return level;
}

/// Any kind, anywhere in or just outside the room.
inline Entity anyEntity(QRandomGenerator &random)
{
    const auto anyCell = [&] { return Point{random.bounded(-1, 17), random.bounded(-1, 13)}; };
    const QString kind = jcrawl::kindIds[random.bounded(7)];
    const Point cell = anyCell();
    if (kind == "archer")
        return archerAt(cell, random.bounded(5));
    if (kind == "goblin")
        return goblinAt(cell, random.bounded(2) == 0 ? anyCell() : Point{cell.x, anyCell().y});
    return {kind, cell};
}

inline Level anyRoom(QRandomGenerator &random, int entityCount)
{
    Level level = jcrawl::game().emptyLevel();
    const int wallShare = random.bounded(11);
    CellSet(level.grid().bounds()).forEach([&](Point cell) {
        if (random.bounded(10) < wallShare)
            level.grid().set(cell, jcrawl::wallCell);
    });
    while (std::ssize(level.entities) < entityCount)
        level.entities.push_back(anyEntity(random));
    return level;
}

} // namespace tw::test

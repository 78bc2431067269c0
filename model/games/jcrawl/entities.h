#pragma once

#include "model/games/jcrawl/room.h"
#include "model/level/level.h"

namespace tw::jcrawl {

/// Nothing for an entity that is not this game's.
std::optional<Kind> kindOf(const Entity &entity);
bool isPlayer(const Entity &entity);
/// The last player, which is the one that counts; null if there is none.
const Entity *playerOf(const Level &level);
/// Nothing if an archer's number is not a direction.
std::optional<Direction> aimOf(const Entity &archer);
Point targetOf(const Entity &goblin);

/// Whether its start, or its target, lies outside the room.
bool isOffGrid(const Entity &entity);
/// Whether the first arrow of an archer there looks outside the room.
bool firesOutOfRoom(Point cell, Direction aim);
/// Whether a goblin's target is another cell of its row or column.
bool isStraight(const Entity &goblin);
/// The first wall after the start of a straight patrol in the room, up to its target.
std::optional<Point> wallOnPatrol(const Room &room, const Entity &goblin);

/// The last cell that the arrows of an archer in the room get to.
Point endOfFire(const Room &room, Point cell, Direction aim);
/// The cells that a goblin which starts in the room paces while nothing gets in its way.
Rect pacedStretch(const Room &room, const Entity &goblin);

/// What a fix has taken out of a level. Its origin keeps them, and a save writes them as remarks.
struct Shelved
{
    Entities entities;
};

} // namespace tw::jcrawl

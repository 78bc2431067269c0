#pragma once

#include "model/level/cellset.h"
#include "model/level/level.h"

/// The edits behind the quick fixes. `index` is a place in the level's entities.
namespace tw::jcrawl {

void closeBorder(Level &level);
void addPlayer(Level &level);
void keepLastPlayer(Level &level);
/// Keeps the last player, and leaves the others for a save to keep as remarks.
void shelveEarlierPlayers(Level &level);
/// The cells inside the ring that have nobody on them.
CellSet freeCells(const Level &level);
/// Clears the fewest walls that let the player, who is in the room, take the key.
void clearWayToKey(Level &level);

/// Where no floor is free a wall is cleared; an enemy for which there is no cell at all goes.
void moveToFreeFloor(Level &level, std::size_t index);
void bringIntoRoom(Level &level, std::size_t index);
/// Leaves the first enemy on a cell, and moves the others.
void spreadEnemies(Level &level, Point cell);

void turnRound(Level &level, std::size_t index);
void faceLongestRun(Level &level, std::size_t index);

void patrolLongestRun(Level &level, std::size_t index);
void straightenPatrol(Level &level, std::size_t index);
/// Puts the target on the last floor before the first wall, which is where the goblin turns.
void endPatrolAtWall(Level &level, std::size_t index);

} // namespace tw::jcrawl

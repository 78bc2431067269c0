#pragma once

#include "model/game/game.h"

namespace tw::jcrawl {

// The codes of the origin's problems for which `startPlay` refuses a level.
constexpr const char *wrongSizeCode = "wrong-size";
constexpr const char *unknownTileCode = "unknown-tile";

/// Its plays are `CrawlPlay`s.
const Game &game();

GameInfo makeInfo();
/// In the order in which their fixes are best applied.
Problems checkRoom(const Level &level);
/// Closes the room, puts one player on its floor and cures every error. Warnings are left.
void makePlayable(Level &level);
/// Walk to where the nearest enemy is in the line of fire, turn to it and shoot; then fetch the
/// key.
std::unique_ptr<Coach> makeCoach(const Grid &grid);

} // namespace tw::jcrawl

#pragma once

#include "model/game/game.h"
#include "model/games/snakepp/rules/play.h"

namespace tw::snakepp {

const Game &game();

/// A heading that does not lose at once from `at`: the one with the longest clear run.
std::optional<Direction> freeSide(const Level &level, Point at);

GameInfo makeInfo();
Problems checkLevel(const Level &level, Purpose purpose);
/// An empty room with a Start on the left and an End on the right, walled if there is space.
Level walledLevel(std::optional<Size> size);
/// Gives a level that lacks them a Start with room ahead, and an End as far away as can be walked.
void addStartAndEnd(Level &level);

} // namespace tw::snakepp

#pragma once

#include "model/game/game.h"
#include "model/games/snakepp/rules/play.h"

namespace tw::snakepp {

const Game &game();

/// A heading that does not lose at once from `at`: the one with the longest clear run.
std::optional<Direction> freeSide(const Level &level, Point at);

} // namespace tw::snakepp

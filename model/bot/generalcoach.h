#pragma once

#include "model/level/level.h"
#include "model/play/coach.h"

namespace tw {

/// The inputs that each of the game's keys makes by itself, and on a clock also none.
std::vector<Input> singleKeyInputs(const Game &game, const Play &play);

/// For a game that gives no advice. It tries the keys, and goes by the score and by the roles of
/// the tiles: first to what can be picked up, and then to the exit.
std::unique_ptr<Coach> makeGeneralCoach(const Level &level);

} // namespace tw

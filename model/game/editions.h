#pragma once

#include "model/game/game.h"

/// A description that is changed makes a new `Game`. Its levels pass from one to the other as they
/// are, as long as their cells are stored in the same way.
namespace tw {

bool areEditions(const Game &a, const Game &b);

/// `game` must be an edition of the level's.
Level asLevelOf(const Game &game, Level level);

} // namespace tw

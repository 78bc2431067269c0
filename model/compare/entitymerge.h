#pragma once

#include "model/compare/threeway.h"
#include "model/game/game.h"

namespace tw {

/// The places in all three must be those of one grid. An entity that one side moved and the other
/// removed stays.
std::vector<Entity> mergedEntities(const Game &game, const Three<std::vector<Entity>> &entities,
                                   Conflicts &conflicts);

} // namespace tw

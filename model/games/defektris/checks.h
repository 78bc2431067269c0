#pragma once

#include "model/game/game.h"

namespace tw::defektris {

Problems checkLevel(const Level &level, Purpose purpose);
/// Applies the fix of every error, and leaves the first pieces room to fall.
void removeErrors(Level &level);

} // namespace tw::defektris

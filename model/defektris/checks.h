#pragma once

#include "model/game.h"

namespace tw::defektris {

Problems checkLevel(const Level &level, Purpose purpose);
/// Applies the fix of every error.
void removeErrors(Level &level);

} // namespace tw::defektris

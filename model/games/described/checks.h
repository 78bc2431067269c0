#pragma once

#include "model/games/described/requirements.h"
#include "model/level/level.h"

namespace tw::described {

Problems checkLevel(const Level &level, const Requirements &requirements);

} // namespace tw::described

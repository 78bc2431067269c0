#pragma once

#include "model/game/game.h"

namespace tw::snakepp {

Problems checkLevel(const Level &level, Purpose purpose);

} // namespace tw::snakepp

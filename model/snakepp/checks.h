#pragma once

#include "model/game.h"

namespace tw::snakepp {

Problems checkLevel(const Level &level, Purpose purpose);

} // namespace tw::snakepp

#pragma once

#include "model/game/gameinfo.h"

namespace tw::snakepp {

GameInfo makeInfo();

} // namespace tw::snakepp

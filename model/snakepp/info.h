#pragma once

#include "model/gameinfo.h"

namespace tw::snakepp {

GameInfo makeInfo();

} // namespace tw::snakepp

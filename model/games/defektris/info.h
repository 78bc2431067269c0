#pragma once

#include "model/game/gameinfo.h"

namespace tw::defektris {

GameInfo makeInfo();

} // namespace tw::defektris

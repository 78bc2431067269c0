#pragma once

#include "model/game/gameinfo.h"

namespace tw::adders {

GameInfo makeInfo();

} // namespace tw::adders

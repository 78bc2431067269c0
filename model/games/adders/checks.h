#pragma once

#include "model/game/game.h"

namespace tw::adders {

Problems checkLevel(const Level &level, Purpose purpose);

} // namespace tw::adders

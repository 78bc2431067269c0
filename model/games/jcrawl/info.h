#pragma once

#include "model/game/gameinfo.h"

namespace tw::jcrawl {

GameInfo makeInfo();

} // namespace tw::jcrawl

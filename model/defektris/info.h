#pragma once

#include "model/gameinfo.h"

namespace tw::defektris {

GameInfo makeInfo();

} // namespace tw::defektris

#pragma once

#include "model/gameinfo.h"

namespace tw::adders {

GameInfo makeInfo();

} // namespace tw::adders

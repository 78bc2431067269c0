#pragma once

#include "model/gameinfo.h"

namespace tw::jcrawl {

GameInfo makeInfo();

} // namespace tw::jcrawl

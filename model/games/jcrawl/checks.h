#pragma once

#include "model/level/level.h"

namespace tw::jcrawl {

/// In the order in which their fixes are best applied.
Problems checkRoom(const Level &level);

} // namespace tw::jcrawl

#pragma once

#include "model/level/level.h"

namespace tw::jcrawl {

/// Closes the room, puts one player on its floor and cures every error. Warnings are left.
void makePlayable(Level &level);

} // namespace tw::jcrawl

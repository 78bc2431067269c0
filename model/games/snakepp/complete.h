#pragma once

#include "model/level/level.h"

namespace tw::snakepp {

/// An empty room with a Start on the left and an End on the right, walled if there is space.
Level walledLevel(std::optional<Size> size);

/// Gives a level that lacks them a Start with room ahead, and an End as far away as can be walked.
void addStartAndEnd(Level &level);

} // namespace tw::snakepp

#pragma once

#include "model/level/level.h"

namespace tw::adders {

/// An open floor with a wall round it, if there is room for one.
Level walledLevel(std::optional<Size> size);

/// Leaves one start that survives its first step, as near to the present one as can be.
void repairStart(Level &level);
/// Lowers the count of numbers, and then the length, until the snake fits on its floor.
void fitToRoom(Level &level);
/// Leaves no error in a level of two cells or more.
void makePlayable(Level &level);

} // namespace tw::adders

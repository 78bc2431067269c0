#pragma once

#include "model/level/level.h"

namespace tw::tree {

/// Whether a resize has given cells or entities other places than they had, as a new first column
/// does and a new last one does not. With `isYUpwards`, places count from the bottom row.
bool hasShifted(const Level &before, const Level &now, bool isYUpwards);

} // namespace tw::tree

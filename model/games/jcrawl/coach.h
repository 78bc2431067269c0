#pragma once

#include "model/level/grid.h"
#include "model/play/coach.h"

namespace tw::jcrawl {

/// Walk to where the nearest enemy is in the line of fire, turn to it and shoot; then fetch the
/// key.
std::unique_ptr<Coach> makeCoach(const Grid &grid);

} // namespace tw::jcrawl

#pragma once

#include "model/play/coach.h"

namespace tw::defektris {

/// Try the falling piece in every turn and column, and keep the pile low, even and without holes.
std::unique_ptr<Coach> makeCoach();

} // namespace tw::defektris

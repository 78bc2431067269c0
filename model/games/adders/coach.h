#pragma once

#include "model/play/coach.h"

namespace tw::adders {

/// Go for the nearest number by few turns, and keep room for the whole snake.
std::unique_ptr<Coach> makeCoach();

} // namespace tw::adders

#pragma once

// Kept for programs that include it here: see docs/moved.md.
#include "model/play/solving.h"
#include "model/snakepp/play.h"

namespace tw {

constexpr int cameraRows = snakepp::cameraCells.height;

} // namespace tw

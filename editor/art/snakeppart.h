#pragma once

#include "editor/art/art.h"

namespace tw::snakepp {

const Art &art();

} // namespace tw::snakepp

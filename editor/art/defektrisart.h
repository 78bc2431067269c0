#pragma once

#include "editor/art/art.h"

namespace tw::defektris {

const Art &art();

} // namespace tw::defektris

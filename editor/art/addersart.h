#pragma once

#include "editor/art/art.h"

namespace tw::adders {

const Art &art();

} // namespace tw::adders

#pragma once

#include "editor/art/art.h"

namespace tw::jcrawl {

const Art &art();

} // namespace tw::jcrawl

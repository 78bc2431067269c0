#pragma once

#include "io/format.h"

namespace tw::tiled {

/// Tiled's maps, in XML and in JSON. Each holds one level of any game.
const Format &tmxFormat();
const Format &tmjFormat();

} // namespace tw::tiled

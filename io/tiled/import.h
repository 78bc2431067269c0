#pragma once

#include "io/format.h"
#include "io/tiled/map.h"

namespace tw::tiled {

/// The level in a map that names its game, with whatever was done to it in Tiled.
Result<Loaded> readOwnMap(const Map &map);

/// Any other map, to be converted.
Result<Source> readForeignMap(const Map &map);

} // namespace tw::tiled

#pragma once

#include "io/format/format.h"
#include "io/formats/tiled/map.h"

namespace tw::tiled {

/// The level in a map that names its game, with whatever was done to it in Tiled.
Result<Loaded> readOwnMap(const Map &map);

} // namespace tw::tiled

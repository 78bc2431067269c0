#pragma once

#include "io/format/format.h"
#include "io/formats/tiled/map.h"
#include "model/convert/layeredmap.h"

namespace tw::tiled {

/// The level in a map that names its game, with whatever was done to it in Tiled.
Result<Loaded> readOwnMap(const Map &map);

/// Any other map, to be converted.
Result<Source> readForeignMap(const Map &map);
/// The same with its layers apart. Their cells stay packed in `map`, which the result holds.
Result<LayeredMap> readLayeredMap(const std::shared_ptr<const Map> &map);

} // namespace tw::tiled

#pragma once

#include "io/format/format.h"
#include "io/formats/tiled/map.h"
#include "model/convert/convertible.h"

namespace tw::tiled {

/// A map that names no game, to be converted. Its cells stay packed in `map`, which the result
/// holds.
Result<Loaded> readForeignMap(const std::shared_ptr<const Map> &map);

/// How the maps of another program count as a bank.
Loaded foreignLoaded(Convertibles maps);
/// Gives a tile its thing in `map`. `tileset` is the name that its key goes by.
std::size_t addTile(LayeredMap &map, const QString &tileset, TileId tile);

} // namespace tw::tiled

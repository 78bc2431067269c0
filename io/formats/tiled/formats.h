#pragma once

#include "io/format/format.h"

namespace tw::tiled {

/// Tiled's maps, in XML and in JSON. Each holds one level of any game.
const Format &tmxFormat();
const Format &tmjFormat();

/// Of the losses of reading a file, those that a copy of its levels has too. That a map's layers
/// become one is a loss only where the map itself is saved.
Losses lossesOfCopying(Losses losses);

/// A whole bank as a folder with a map for each level: level1.tmx, level2.tmx and menu.tmx. Null
/// if `id` is neither "tmx" nor "tmj". It is only written; `convertiblesIn` reads any folder of
/// maps.
const Format *mapFolderFormat(const QString &id);

} // namespace tw::tiled

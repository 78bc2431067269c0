#pragma once

#include "editor/art/art.h"

namespace tw {

const Art &snakeppArt();
const Art &jcrawlArt();
const Art &defektrisArt();
const Art &addersArt();
/// For any game that has no art of its own: it draws each tile's `TileLook`. The tiles of upper
/// layers leave their ground transparent.
const Art &describedArt();

} // namespace tw

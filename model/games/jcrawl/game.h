#pragma once

#include "model/game/game.h"

namespace tw::jcrawl {

// The codes of the origin's problems for which `startPlay` refuses a level.
constexpr const char *wrongSizeCode = "wrong-size";
constexpr const char *unknownTileCode = "unknown-tile";

/// Its plays are `CrawlPlay`s.
const Game &game();

} // namespace tw::jcrawl

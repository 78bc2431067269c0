#pragma once

#include "io/formats/ldtk/definitions.h"

namespace tw::ldtk {

/// Keeps an item of "gridTiles" in the text of its layer, where `readLevel` looks for it.
Status foldTile(Node &layer, const Node &tile);

/// One level with its layers. `cellsLeft` is what all levels of the project may still have
/// together.
Result<LayeredMap> readLevel(const Node &level, const Definitions &definitions,
                             std::int64_t &cellsLeft);

} // namespace tw::ldtk

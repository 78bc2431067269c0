#pragma once

#include "model/schema/neighbours.h"
#include "model/schema/tilelook.h"

#include <span>

/// The usual sets of edge pieces: 16 that go by a cell's sides, and 47 that go by its corners too.
namespace tw {

/// For each sprite, the pattern of neighbours that it is drawn for, judged by what the sprites
/// show. A set may have a few spare places, which get no pattern. Empty if they are no such set.
std::vector<std::optional<Neighbours>> patternsShownBy(std::span<const Sprite> sprites);

} // namespace tw

#pragma once

#include "model/convert/layeredmap.h"

#include <set>

/// Telling wall from floor in a layer whose tiles have no names, by where they lie.
namespace tw {

using Tints = std::vector<std::optional<Pixel>>;

struct TerrainHints
{
    Tints tints; ///< For each thing of the map.
    std::optional<Point> start;
    /// Another layer has the obstacles, so this one is floor except for a sea around it.
    bool liesUnderObstacles = false;
    bool isCalledFloor = false;
};

/// The things of `layer` that are walls. Thing 0 is among them if its empty cells are.
std::set<std::size_t> wallsByLayout(const LayeredMap &map, const MapLayer &layer,
                                    const TerrainHints &hints);

/// The things of a layer, without their flips.
Grid thingsIn(const LayeredMap &map, const MapLayer &layer);
/// Whether they are the same thing, or look like variants of one.
bool lookAlike(const Tints &tints, std::size_t a, std::size_t b);

} // namespace tw

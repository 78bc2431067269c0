#pragma once

#include "model/terrain/brush.h"
#include "model/terrain/survey.h"

#include <stop_token>

namespace tw {

/// Groups of values that the levels use as the pieces of a terrain, and that none of the layer's
/// own terrains has. The most useful comes first. They have no id or name yet.
TerrainBrushes findTerrains(const Survey &survey, const std::stop_token &stop = {});

} // namespace tw

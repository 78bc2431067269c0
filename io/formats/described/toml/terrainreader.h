#pragma once

#include "io/formats/described/toml/section.h"
#include "model/schema/schema.h"

namespace tw::described {

/// Gives each layer its own `terrains`, and those of the game for whose values it has tiles.
void readTerrains(const Section &game, Schema &schema);

} // namespace tw::described

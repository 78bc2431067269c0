#pragma once

#include "io/formats/described/description.h"
#include "io/formats/described/toml/section.h"

namespace tw::described {

/// Reads where the levels lie inside code or a document, and how their records are listed. The
/// layout and the schema have been read. `layers` are the tables that own tiles.
void readPlaces(const Section &game, const Section &files, const std::vector<Section> &layers,
                Description &description);

} // namespace tw::described

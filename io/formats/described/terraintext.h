#pragma once

#include "io/formats/described/descriptiontext.h"
#include "model/schema/schema.h"

/// Writing terrains into the text of a description.
namespace tw::described {

/// As an item of `terrains`.
KeyValues terrainKeys(const Terrain &terrain, const GridSpec &layer);

/// Adds a terrain to a layer of the game at `game`.
QString withTerrain(const QString &text, const TablePath &game, const Schema &schema,
                    GridIndex layer, const Terrain &terrain);
/// Writes the corrections of a terrain that the layer has, and its last value if that is new.
QString withCorrections(const QString &text, const TablePath &game, const Schema &schema,
                        GridIndex layer, const Terrain &terrain);

} // namespace tw::described

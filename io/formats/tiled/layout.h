#pragma once

#include "model/game/game.h"

/// How a level lies in a map of ours, as both the writer and the reader need to know.
namespace tw::tiled {

/// Properties of the map. The level's own have their plain keys.
constexpr QLatin1StringView gameProperty("tilewright.game");
/// A described game, as `packGame` gives it.
constexpr QLatin1StringView descriptionProperty("tilewright.description");
constexpr QLatin1StringView playCountProperty("tilewright.playCount");
/// The title and the comments of the level's own file, a line each.
constexpr QLatin1StringView notesProperty("tilewright.notes");
/// The size of a resizable main grid, where other grids keep the map's size from telling it.
constexpr QLatin1StringView widthProperty("tilewright.width");
constexpr QLatin1StringView heightProperty("tilewright.height");

/// Properties of a tile: its grid, and its cell's bits in hexadecimal.
constexpr QLatin1StringView gridProperty("grid");
constexpr QLatin1StringView cellProperty("cell");

/// The grids lie side by side from the top left, an empty column apart. Layers lie over each other.
inline std::vector<Rect> areasOf(const Level &level)
{
    std::vector<Rect> areas;
    for (const Grid &grid : level.grids)
        areas.push_back(
            {{areas.empty() || level.schema->isLayered ? 0 : areas.back().right() + 1, 0},
             grid.size()});
    return areas;
}

/// The picture of the tileset lies beside the map under this name.
inline QString sheetNameFor(const QString &mapName)
{
    return mapName + ".tiles.png";
}

} // namespace tw::tiled

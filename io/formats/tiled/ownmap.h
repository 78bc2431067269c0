#pragma once

#include "io/format/format.h"
#include "io/formats/tiled/map.h"

#include <QJsonObject>

/// Maps of ours: reading and writing them, and how a level lies in one.
namespace tw::tiled {

/// The level in a map that names its game, with whatever was done to it in Tiled.
Result<Loaded> readOwnMap(const Map &map);

enum class Syntax : std::uint8_t { Xml, Json };

/// The map of a bank's one level, and the picture of its tileset.
Result<Written> writeMap(const Bank &bank, Syntax syntax, const WriteOptions &options);

/// The TMX that says the same as a TMJ of ours, as far as XML can.
QByteArray tmxOf(const QJsonObject &map, Losses &losses);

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

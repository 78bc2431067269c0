#pragma once

#include "io/format/format.h"
#include "io/formats/tiled/map.h"

#include <QJsonObject>

namespace tw::tiled {

/// The level in a map that names its game, with whatever was done to it in Tiled.
Result<Loaded> readOwnMap(const Map &map);

enum class Syntax : std::uint8_t { Xml, Json };

/// The map of a bank's one level, and the picture of its tileset.
Result<Written> writeMap(const Bank &bank, Syntax syntax, const WriteOptions &options);

/// The TMX that says the same as a TMJ of ours, as far as XML can.
QByteArray tmxOf(const QJsonObject &map, Losses &losses);

} // namespace tw::tiled

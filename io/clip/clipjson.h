#pragma once

#include "model/edit/clip.h"

#include <QJsonObject>

namespace tw {

/// A clip as the clipboard and the stamp library hold it. Each row is a list of runs, such as
/// "3*ffffff 2*- ff0000": cells in hex, and "-" for those that are not part of it.
QJsonObject clipToJson(const Clip &clip);
Result<Clip> clipFromJson(const QJsonObject &json);

/// `{"type", "x", "y"}`, with `direction`, `toX` and `toY` where they apply.
QJsonObject entityToJson(const Entity &entity, const Schema &schema);

/// For image editors. Pixels stay exact; other cells become white if solid, else black; what is not
/// part of the clip is transparent.
Grid clipToPixels(const Clip &clip);
Clip clipFromPixels(const Grid &pixels, const Game &game, GridIndex grid);

} // namespace tw

#pragma once

#include "model/edit/clip.h"

#include <QJsonObject>

namespace tw {

/// A clip as the clipboard and the stamp library hold it. Each row is a list of runs, such as
/// "3*ffffff 2*- ff0000": cells in hex, and "-" for those that are not part of it.
/// Where version 1 cannot hold its entities, it is wrapped as `{"version": 2, "clip": {...}}`, in
/// which a reader of version 1 finds no clip, and they are as in entityjson.h.
/// A clip of several layers is wrapped in the same way as version 3. The layers over its lowest are
/// listed under "above", each with its "layer" and "rows".
QJsonObject clipToJson(const Clip &clip);
/// The id of the game that it is from.
QString gameOfClip(const QJsonObject &json);
/// Whether `clipToPixels` gives its own colours.
bool isClipOfPixels(const QJsonObject &json);
/// Whether it can be put down while that grid is being edited, in this or another edition of the
/// game. In a game with layers, each of its own must be among them.
bool isClipFor(const QJsonObject &json, const Game &game, GridIndex grid);
/// Fields that `game` has gained since take their defaults. One that it lacks is an error.
Result<Clip> clipFromJson(const QJsonObject &stored, const Game &game);

/// For image editors, of its lowest layer. Pixels stay exact; other cells become white if solid,
/// else black; what is not part of the clip is transparent.
Grid clipToPixels(const Clip &clip);
Clip clipFromPixels(const Grid &pixels, const Game &game, GridIndex grid);

} // namespace tw

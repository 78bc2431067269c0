#pragma once

#include "io/formats/tiled/mapfile.h"

#include <QPolygonF>

namespace tw::tiled {

/// The outline of an object in pixels, from its own position and before it is turned. It is empty
/// for a point or a text. `box` is where a rectangle or an ellipse would lie.
QPolygonF shapeOf(const Node &object, const QRectF &box);
bool isLine(const Node &object);
/// An object with its template's attributes. A shape of its own takes the place of the template's.
Node withDefaults(const Node &own, const Node &defaults);

} // namespace tw::tiled

#pragma once

#include "io/formats/tiled/mapfile.h"

#include <QPolygonF>

namespace tw::tiled {

/// The outline of an object in pixels, from its own position and before it is turned. It is empty
/// for a point or a text. `box` is where a rectangle or an ellipse would lie.
QPolygonF shapeOf(const Node &object, const QRectF &box);
bool isLine(const Node &object);
/// Whether an attribute or a child of that name says what shape an object has.
bool namesAShape(const QString &name);
/// Whether it says that it is anything but a rectangle.
bool hasShape(const Node &object);

} // namespace tw::tiled

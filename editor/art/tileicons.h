#pragma once

#include "model/schema/tilelook.h"

class QColor;
class QPainter;

namespace tw {

/// Draws one of the pictures that come with the program into the unit square.
void paintTileIcon(QPainter &painter, TileIcon icon, const QColor &colour);

} // namespace tw

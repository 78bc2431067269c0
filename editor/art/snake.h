#pragma once

#include "editor/art/art.h"

#include <QPolygonF>

/// The snake of both snake games.
namespace tw {

/// A head with an arrow, for where a snake starts.
void paintSnakeStart(QPainter &painter, Direction heading, const Scene &scene);
/// `spine` runs from the head to the tail, in units of cells.
void paintSnake(QPainter &painter, const QPolygonF &spine, Direction heading, bool isAlive,
                const Scene &scene);

} // namespace tw

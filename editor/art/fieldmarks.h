#pragma once

#include "model/level/level.h"

#include <QColor>
#include <QRectF>

#include <set>

class QPainter;

namespace tw {

/// That of a field's lines and handles.
QColor fieldColour(const FieldSpec &spec);
/// Where a line from the middle of `area` to `place` leaves it. Lines hide no entity's picture.
QPointF edgeTowards(const QRectF &area, QPointF place);
/// The entities' points, paths, links and directions, in units of cells. Those that a game shows
/// in its own way are left out.
void paintFields(QPainter &painter, const Level &level, const std::set<std::size_t> &emphasised);

} // namespace tw

#pragma once

#include "model/schema/scenery.h"

#include <QImage>

class QPainter;

namespace tw {

/// One frame of a decal at one scale. It lies on whole pixels, and gives each the same colour
/// whichever part of it is drawn.
class ScaledDecal
{
public:
    /// `area` is in cells, and `cell` is the size of one in device pixels.
    ScaledDecal(const Decal &decal, std::size_t frame, const QRectF &area, QSizeF cell,
                const Schema &schema);

    /// The painter's units are device pixels, and it must be clipped to `clip`. The area is
    /// measured from `origin`.
    void paint(QPainter &painter, QPoint origin, const QRect &clip);

private:
    QImage sampled(const QRect &part) const;

    const Decal *m_decal;
    std::size_t m_frame;
    QRect m_extent; ///< With all of its copies.
    QRectF m_copy;
    /// It is one copy, and small enough to keep at its full size.
    bool m_isWhole;
    bool m_averages;
    QImage m_image; ///< Made when it is first in sight.
};

/// Draws the first piece of a part on an area. The painter's units are cells.
void paintPart(QPainter &painter, const FigurePart &part, const QRectF &area, const Schema &schema,
               double seconds = 0);

} // namespace tw

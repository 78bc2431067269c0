#pragma once

#include "model/base/geometry.h"

#include <QRect>
#include <QTransform>

#include <cmath>

namespace tw {

/// Where cells fall on a picture, in device pixels.
struct Viewport
{
    /// From here up, tiles are pictures, and the scale is whole so that they are sharp and
    /// seamless.
    static constexpr int smallestPicture = 5;

    double scale = 1; ///< Pixels a cell.
    QPoint origin;    ///< The top left of cell 0, 0.

    static double usableScale(double wanted)
    {
        return wanted < smallestPicture ? wanted : std::floor(wanted + 1e-6);
    }

    /// The largest view of all the cells, in the middle of `room`.
    static Viewport fitting(Size cells, QRect room)
    {
        const double fit = usableScale(std::min(room.width() / static_cast<double>(cells.width),
                                                room.height() / static_cast<double>(cells.height)));
        return {fit, room.topLeft()
                         + QPoint(qRound((room.width() - cells.width * fit) / 2),
                                  qRound((room.height() - cells.height * fit) / 2))};
    }
    /// As `fitting`, with a small margin all round.
    static Viewport inset(Size cells, QSize room)
    {
        return fitting(cells, QRect({}, room).adjusted(4, 4, -4, -4));
    }

    QPointF placeAt(QPointF pixel) const { return (pixel - origin) / scale; }
    Point cellAt(QPointF pixel) const
    {
        const QPointF place = placeAt(pixel);
        return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
    }
    QPoint pixelOf(Point cell) const
    {
        return origin
               + QPoint(static_cast<int>(std::ceil(cell.x * scale)),
                        static_cast<int>(std::ceil(cell.y * scale)));
    }
    QRect pixelsOf(Rect cells) const
    {
        return {pixelOf(cells.origin), pixelOf({cells.right(), cells.bottom()}) - QPoint(1, 1)};
    }
    Rect cellsIn(QRect pixels) const
    {
        return Rect::spanning(cellAt(pixels.topLeft()), cellAt(pixels.bottomRight()));
    }
    /// From units of cells to pixels.
    QTransform transform() const
    {
        return QTransform::fromTranslate(origin.x(), origin.y()).scale(scale, scale);
    }

    friend bool operator==(const Viewport &, const Viewport &) = default;
};

} // namespace tw

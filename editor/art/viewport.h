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

    double scale = 1;  ///< A cell's width.
    QPoint origin;     ///< The top left of cell 0, 0.
    double aspect = 1; ///< A cell's height for each unit of its width.

    static double usableScale(double wanted)
    {
        return wanted < smallestPicture ? wanted : std::floor(wanted + 1e-6);
    }

    /// The largest view of all the cells, in the middle of `room`.
    static Viewport fitting(Size cells, QRect room, double aspect = 1)
    {
        Viewport view{usableScale(std::min(room.width() / static_cast<double>(cells.width),
                                           room.height() / (cells.height * aspect))),
                      {},
                      aspect};
        // Rows may have been rounded up.
        while (view.scale >= smallestPicture && cells.height * view.rowHeight() > room.height())
            --view.scale;
        view.origin = room.topLeft()
                      + QPoint(qRound((room.width() - cells.width * view.scale) / 2),
                               qRound((room.height() - cells.height * view.rowHeight()) / 2));
        return view;
    }
    /// As `fitting`, with a small margin all round.
    static Viewport inset(Size cells, QSize room, double aspect = 1)
    {
        return fitting(cells, QRect({}, room).adjusted(4, 4, -4, -4), aspect);
    }

    double rowHeight() const
    {
        return scale < smallestPicture || aspect == 1 ? scale * aspect
                                                      : std::max(1.0, std::round(scale * aspect));
    }
    QSizeF cellSize() const { return {scale, rowHeight()}; }
    double shortSide() const { return std::min(scale, rowHeight()); }
    /// The same view, on a picture whose top left is at `corner`.
    Viewport seenFrom(QPoint corner) const { return {scale, origin - corner, aspect}; }

    /// A distance in pixels, in cells.
    QPointF inCells(QPointF pixels) const { return {pixels.x() / scale, pixels.y() / rowHeight()}; }
    QPointF inPixels(QPointF cells) const { return {cells.x() * scale, cells.y() * rowHeight()}; }
    QPointF placeAt(QPointF pixel) const { return inCells(pixel - origin); }
    Point cellAt(QPointF pixel) const
    {
        const QPointF place = placeAt(pixel);
        return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
    }
    QPoint pixelOf(Point cell) const
    {
        return origin
               + QPoint(static_cast<int>(std::ceil(cell.x * scale)),
                        static_cast<int>(std::ceil(cell.y * rowHeight())));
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
        return QTransform::fromTranslate(origin.x(), origin.y()).scale(scale, rowHeight());
    }

    friend bool operator==(const Viewport &, const Viewport &) = default;
};

} // namespace tw

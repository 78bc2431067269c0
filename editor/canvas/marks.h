#pragma once

#include "editor/art/viewport.h"
#include "editor/tools/handles.h"

#include <QPainter>

/// What the canvas draws over a level.
namespace tw {

/// A painter in units of cells, with what it can see.
struct Surface
{
    QPainter &painter;
    Viewport viewport;
    Rect visible;
    double pixelRatio = 1;

    /// So many of the widget's pixels, in cells.
    double cells(double pixels) const { return pixels * pixelRatio / viewport.shortSide(); }
    /// Moves the painter to a place, and makes its unit so many of the widget's pixels both ways.
    void measureFrom(QPointF place, double pixels = 1) const;
    QPen pen(const QColor &colour, double pixels, Qt::PenStyle style = Qt::SolidLine) const;
};

/// Draws something of its own over the level being edited.
using Overlay = std::function<void(const Surface &)>;

void tintCells(const Surface &surface, const CellSet &cells, const QColor &colour);
/// A dashed outline that shows on any ground.
void outlineCells(const Surface &surface, const CellSet &cells);
/// A solid one in a colour of its own.
void outlineCells(const Surface &surface, const CellSet &cells, const QColor &colour);
void markArea(const Surface &surface, const QRectF &area, const QColor &colour);
void markBlock(const Surface &surface, Rect block, const QColor &colour);
/// A pin that stands on a cell.
void markPin(const Surface &surface, Point cell);
/// A line through the middles of cells, with a dot at each end.
void markLine(const Surface &surface, const std::vector<Point> &cells, const QColor &colour);
void markMirror(const Surface &surface, Size size, Mirror mirror);
void markHandle(const Surface &surface, const Handle &handle, double reach, const QColor &accent);
/// A short text beside a place, at the size of the window's text.
void markLabel(const Surface &surface, QPointF place, const QString &text, const QColor &colour);

} // namespace tw

#pragma once

#include "editor/art/viewport.h"

namespace tw {

/// Which part of a level the canvas shows. It counts in the widget's own pixels, so that a change
/// of screen scale keeps the view.
class Camera
{
public:
    void setScreen(QSize widgetSize, double pixelRatio);
    /// `aspect` is that of its cells, as in `Viewport`.
    void setLevelSize(Size size, double aspect = 1);
    /// For a grid that lies on a game's screen, which is then what is fitted: at a scale that is a
    /// multiple of `grain`, so that its other grids are sharp too. What is in view stays so.
    void setGameScreen(const QRectF &area, int grain);

    Viewport viewport() const;
    /// A cell's width in widget pixels, before rounding.
    double zoom() const { return m_zoom; }
    QPointF placeAt(QPointF widgetPoint) const { return viewport().placeAt(widgetPoint * m_ratio); }
    QPointF widgetPointOf(QPointF place) const
    {
        return viewport().transform().map(place) / m_ratio;
    }
    QRectF visiblePlaces() const;

    /// All that there is to see, in cells.
    QRectF extent() const { return m_extent; }
    bool isFitting() const { return m_isFitting; }
    /// The place in the middle of the view.
    QPointF centre() const { return m_centre; }

    /// Shows the whole level, and goes on doing so through resizes until the user moves the view.
    void fit();
    void zoomBy(double factor, QPointF aboutWidgetPoint);
    void pan(QPointF widgetPixels);
    void centreOn(QPointF place);
    /// Pans just enough to have a cell in view.
    void keepInView(Point cell);

private:
    double fittedZoom() const;
    void settle();

    QSize m_screen{1, 1};
    double m_ratio = 1;
    QRectF m_extent{0, 0, 1, 1};
    double m_aspect = 1;
    std::optional<int> m_grain; ///< Only on a game's screen.
    double m_zoom = 16;
    QPointF m_centre;
    bool m_isFitting = true;
};

} // namespace tw

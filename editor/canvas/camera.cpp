#include "editor/canvas/camera.h"

#include "editor/art/drawing.h"

namespace tw {
namespace {

constexpr double leastZoom = 1.0 / 32;
constexpr double mostZoom = 128;
constexpr double mostFittedZoom = 56;
/// Room around a fitted level, for the handles on its sides.
constexpr int fitMargin = 18;

} // namespace

void Camera::setScreen(QSize widgetSize, double pixelRatio)
{
    m_screen = widgetSize.expandedTo({1, 1});
    m_ratio = pixelRatio;
    settle();
}

void Camera::setLevelSize(Size size, double aspect)
{
    m_aspect = aspect;
    m_extent = draw::areaOf({{}, size});
    m_grain.reset();
    settle();
}

void Camera::setGameScreen(const QRectF &area, int grain)
{
    const double growth = area.width() / m_extent.width();
    m_centre = area.topLeft() + (m_centre - m_extent.topLeft()) * growth;
    m_zoom = std::clamp(m_zoom / growth, leastZoom, mostZoom);
    m_extent = area;
    m_aspect = 1;
    m_grain = grain;
    settle();
}

Viewport Camera::viewport() const
{
    Viewport view{Viewport::usableScale(m_zoom * m_ratio), {}, m_aspect};
    const QPointF middle = QPointF(m_screen.width(), m_screen.height()) * m_ratio / 2;
    view.origin = (middle - view.inPixels(m_centre)).toPoint();
    return view;
}

QRectF Camera::visiblePlaces() const
{
    return {placeAt({0, 0}), placeAt(QPoint(m_screen.width(), m_screen.height()))};
}

void Camera::fit()
{
    m_isFitting = true;
    settle();
}

void Camera::zoomBy(double factor, QPointF aboutWidgetPoint)
{
    const QPointF fromMiddle = aboutWidgetPoint - QRectF(QPointF(), m_screen).center();
    const QPointF fixed = m_centre + viewport().inCells(fromMiddle * m_ratio);
    m_zoom = std::clamp(m_zoom * factor, leastZoom, mostZoom);
    centreOn(fixed - viewport().inCells(fromMiddle * m_ratio));
}

void Camera::pan(QPointF widgetPixels)
{
    centreOn(m_centre - viewport().inCells(widgetPixels * m_ratio));
}

void Camera::centreOn(QPointF place)
{
    m_isFitting = false;
    m_centre = place;
    settle();
}

void Camera::keepInView(Point cell)
{
    const QRectF visible = visiblePlaces();
    const QRectF wanted = draw::areaOf({cell, {1, 1}});
    if (visible.contains(wanted))
        return;
    const QRectF both = visible.united(wanted);
    centreOn(m_centre + (both.center() - visible.center()) * 2);
}

double Camera::fittedZoom() const
{
    const int margin = m_grain ? 0 : fitMargin;
    const QSizeF room = m_screen.shrunkBy({margin, margin, margin, margin});
    double zoom =
        std::min(room.width() / m_extent.width(), room.height() / (m_extent.height() * m_aspect));
    // Rows are rounded to whole pixels, which may make them taller.
    if (m_aspect != 1 && !room.isEmpty()) {
        const Size cells{qRound(m_extent.width()), qRound(m_extent.height())};
        zoom = Viewport::fitting(cells, {{}, (room * m_ratio).toSize()}, m_aspect).scale / m_ratio;
    }
    if (!m_grain)
        return std::clamp(zoom, leastZoom, mostFittedZoom);
    return std::max(1.0, std::floor(zoom * m_ratio / *m_grain)) * *m_grain / m_ratio;
}

void Camera::settle()
{
    if (m_isFitting) {
        m_zoom = fittedZoom();
        m_centre = m_extent.center();
    }
    // Some of the level always stays in sight.
    const QSizeF slack = QSizeF(m_screen.width(), m_screen.height() / m_aspect) * 0.45 / m_zoom;
    m_centre = {
        std::clamp(m_centre.x(), m_extent.left() - slack.width(), m_extent.right() + slack.width()),
        std::clamp(m_centre.y(), m_extent.top() - slack.height(),
                   m_extent.bottom() + slack.height())};
}

} // namespace tw

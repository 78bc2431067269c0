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

void Camera::setLevelSize(Size size)
{
    m_level = size;
    settle();
}

Viewport Camera::viewport() const
{
    const double scale = Viewport::usableScale(m_zoom * m_ratio);
    const QPointF middle = QPointF(m_screen.width(), m_screen.height()) * m_ratio / 2;
    return {scale, (middle - m_centre * scale).toPoint()};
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
    const QPointF fixed = m_centre + fromMiddle * m_ratio / viewport().scale;
    m_zoom = std::clamp(m_zoom * factor, leastZoom, mostZoom);
    centreOn(fixed - fromMiddle * m_ratio / viewport().scale);
}

void Camera::pan(QPointF widgetPixels)
{
    centreOn(m_centre - widgetPixels * m_ratio / viewport().scale);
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

void Camera::settle()
{
    if (m_isFitting) {
        const QSizeF room = m_screen.shrunkBy({fitMargin, fitMargin, fitMargin, fitMargin});
        m_zoom = std::clamp(std::min(room.width() / m_level.width, room.height() / m_level.height),
                            leastZoom, mostFittedZoom);
        m_centre = QPointF(m_level.width, m_level.height) / 2;
    }
    // Some of the level always stays in sight.
    const QSizeF slack = QSizeF(m_screen) * 0.45 / m_zoom;
    m_centre = {std::clamp(m_centre.x(), -slack.width(), m_level.width + slack.width()),
                std::clamp(m_centre.y(), -slack.height(), m_level.height + slack.height())};
}

} // namespace tw

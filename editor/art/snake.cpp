#include "editor/art/snake.h"

#include "editor/art/drawing.h"

namespace tw {
namespace {

constexpr QRgb snakeGreen = 0x35d96b;

/// In the unit square, facing right.
void paintSnakeHead(QPainter &painter, const QColor &colour, const Scene &scene)
{
    draw::box(painter, {0.06, 0.09, 0.86, 0.82}, 0.38, colour);
    for (const double y : {0.3, 0.7}) {
        draw::disc(painter, {0.58, y}, 0.15, scene.colour(LookRole::Eye, Qt::white));
        draw::disc(painter, {0.63, y}, 0.08, scene.colour(LookRole::Outline, 0x08210f));
    }
}

} // namespace

void paintSnakeStart(QPainter &painter, Direction heading, const Scene &scene)
{
    const draw::Saved saved(painter);
    const QColor colour = scene.colour(LookRole::Start, snakeGreen);
    draw::face(painter, heading);
    draw::polygon(painter, {{0.74, 0.24}, {1, 0.5}, {0.74, 0.76}},
                  draw::mixed(colour, Qt::white, 0.6));
    painter.translate(-0.03, 0.08);
    painter.scale(0.84, 0.84);
    paintSnakeHead(painter, colour, scene);
}

void paintSnake(QPainter &painter, const QPolygonF &spine, Direction heading, bool isAlive,
                const Scene &scene)
{
    if (spine.isEmpty())
        return;
    const draw::Saved saved(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto faded = [isAlive](const QColor &colour) {
        return isAlive ? colour : draw::mixed(colour, QColor(0x70757f), 0.65);
    };
    const QColor body = faded(scene.colour(LookRole::Body, 0x22b554));

    QPen scales = draw::roundPen(draw::mixed(body, Qt::white, 0.35), 0.22);
    scales.setDashPattern({0.6, 2.2});
    for (const QPen &pen : {draw::roundPen(scene.colour(LookRole::Outline, 0x0b3d1c), 0.86),
                            draw::roundPen(body, 0.72), scales}) {
        painter.setPen(pen);
        painter.drawPolyline(spine);
    }

    painter.translate(spine.first() - draw::middle);
    draw::face(painter, heading);
    paintSnakeHead(painter, faded(scene.colour(LookRole::Head, snakeGreen)), scene);
}

} // namespace tw

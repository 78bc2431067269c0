#include "editor/art/tileicons.h"

#include "editor/art/drawing.h"

#include <QPainterPath>

#include <numbers>

namespace tw {

namespace {

const QColor iconShade(0x14161c);

QColor iconShine()
{
    return draw::withAlpha(Qt::white, 0.45);
}

void brickIcon(QPainter &painter, const QColor &colour)
{
    painter.fillRect(draw::unitSquare, colour.darker(190));
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const QRectF brick(0.5 * column - 0.25 * (row % 2) + 0.02, row / 3.0 + 0.02, 0.46,
                               0.29);
            painter.fillRect(brick & draw::unitSquare, colour);
        }
    }
}

void starIcon(QPainter &painter, const QColor &colour)
{
    QPolygonF star;
    for (int i = 0; i < 10; ++i) {
        const double angle = i * std::numbers::pi / 5;
        star.append(QPointF(0.5, 0.54)
                    + QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? 0.44 : 0.19));
    }
    QPainterPath path;
    path.addPolygon(star);
    painter.fillPath(path, colour);
}

void arrowIcon(QPainter &painter, Direction way, const QColor &colour)
{
    draw::face(painter, way);
    draw::polygon(painter,
                  {{0.14, 0.38},
                   {0.5, 0.38},
                   {0.5, 0.16},
                   {0.88, 0.5},
                   {0.5, 0.84},
                   {0.5, 0.62},
                   {0.14, 0.62}},
                  colour);
}

} // namespace

void paintTileIcon(QPainter &painter, TileIcon icon, const QColor &colour)
{
    const draw::Saved saved(painter);
    switch (icon) {
    case TileIcon::None:
        painter.fillRect(draw::unitSquare, colour);
        break;
    case TileIcon::Wall:
        painter.fillRect(draw::unitSquare, colour.darker(135));
        draw::box(painter, {0.03, 0.03, 0.94, 0.9}, 0.08, colour);
        painter.fillRect(QRectF(0.1, 0.05, 0.8, 0.06), draw::withAlpha(Qt::white, 0.18));
        break;
    case TileIcon::Brick:
        brickIcon(painter, colour);
        break;
    case TileIcon::Platform:
        painter.fillRect(QRectF(0, 0, 1, 0.3), colour);
        painter.fillRect(QRectF(0, 0.24, 1, 0.08), colour.darker(160));
        draw::polygon(painter, {{0.3, 0.32}, {0.7, 0.32}, {0.5, 0.55}}, colour.darker(160));
        break;
    case TileIcon::Water:
        painter.fillRect(draw::unitSquare, colour);
        for (const double y : {0.3, 0.7})
            draw::stroke(painter,
                         {{0.15, y}, {0.32, y - 0.08}, {0.5, y}, {0.68, y - 0.08}, {0.85, y}},
                         iconShine(), 0.06);
        break;
    case TileIcon::Ladder:
        for (const double x : {0.2, 0.7})
            painter.fillRect(QRectF(x, 0, 0.1, 1), colour);
        for (const double y : {0.12, 0.45, 0.78})
            painter.fillRect(QRectF(0.2, y, 0.6, 0.1), colour);
        break;
    case TileIcon::Door:
        draw::box(painter, {0.16, 0.06, 0.68, 0.7}, 0.3, colour);
        painter.fillRect(QRectF(0.16, 0.45, 0.68, 0.52), colour);
        draw::disc(painter, {0.5, 0.5}, 0.09, iconShade);
        draw::polygon(painter, {{0.5, 0.5}, {0.57, 0.74}, {0.43, 0.74}}, iconShade);
        break;
    case TileIcon::Key:
        draw::stroke(painter, {{0.46, 0.5}, {0.86, 0.5}, {0.86, 0.68}}, colour, 0.1);
        draw::stroke(painter, {{0.68, 0.5}, {0.68, 0.64}}, colour, 0.1);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(0.29, 0.5), 0.16, 0.16);
        break;
    case TileIcon::Gem:
        draw::polygon(painter, {{0.3, 0.2}, {0.7, 0.2}, {0.88, 0.42}, {0.5, 0.86}, {0.12, 0.42}},
                      colour);
        draw::polygon(painter, {{0.3, 0.2}, {0.5, 0.2}, {0.36, 0.42}, {0.12, 0.42}}, iconShine());
        draw::polygon(painter, {{0.64, 0.42}, {0.88, 0.42}, {0.5, 0.86}}, colour.darker(130));
        break;
    case TileIcon::Coin:
        draw::disc(painter, draw::middle, 0.32, colour.darker(135));
        draw::disc(painter, draw::middle, 0.26, colour);
        draw::stroke(painter, {{0.5, 0.37}, {0.5, 0.63}}, colour.darker(135), 0.08);
        break;
    case TileIcon::Star:
        starIcon(painter, colour);
        break;
    case TileIcon::Heart:
        draw::disc(painter, {0.34, 0.38}, 0.2, colour);
        draw::disc(painter, {0.66, 0.38}, 0.2, colour);
        draw::polygon(painter, {{0.19, 0.51}, {0.5, 0.35}, {0.81, 0.51}, {0.5, 0.86}}, colour);
        break;
    case TileIcon::Potion:
        painter.fillRect(QRectF(0.41, 0.16, 0.18, 0.3), QColor(0xc8d2e0));
        draw::box(painter, {0.37, 0.08, 0.26, 0.11}, 0.03, QColor(0xb08050));
        draw::disc(painter, {0.5, 0.63}, 0.28, colour);
        draw::oval(painter, {0.32, 0.5, 0.1, 0.18}, iconShine());
        break;
    case TileIcon::Player:
        draw::stroke(painter, {{0.36, 0.88}, {0.42, 0.66}, {0.58, 0.66}, {0.64, 0.88}},
                     colour.darker(130), 0.13);
        draw::stroke(painter, {{0.2, 0.6}, {0.36, 0.46}, {0.64, 0.46}, {0.8, 0.6}},
                     colour.darker(115), 0.11);
        draw::box(painter, {0.34, 0.4, 0.32, 0.32}, 0.08, colour);
        draw::disc(painter, {0.5, 0.24}, 0.17, colour.lighter(125));
        break;
    case TileIcon::Flag:
        draw::stroke(painter, {{0.26, 0.12}, {0.26, 0.9}}, 0xc8d2e0, 0.08);
        draw::polygon(painter, {{0.3, 0.1}, {0.88, 0.32}, {0.3, 0.56}}, colour);
        break;
    case TileIcon::Enemy:
        draw::disc(painter, {0.5, 0.47}, 0.35, colour);
        draw::polygon(painter,
                      {{0.15, 0.47},
                       {0.85, 0.47},
                       {0.85, 0.9},
                       {0.68, 0.76},
                       {0.5, 0.9},
                       {0.32, 0.76},
                       {0.15, 0.9}},
                      colour);
        draw::polygon(painter, {{0.26, 0.34}, {0.46, 0.45}, {0.3, 0.54}}, draw::inkOn(colour));
        draw::polygon(painter, {{0.74, 0.34}, {0.54, 0.45}, {0.7, 0.54}}, draw::inkOn(colour));
        break;
    case TileIcon::Spikes:
        for (const double x : {0.0, 1 / 3.0, 2 / 3.0})
            draw::polygon(painter, {{x, 1}, {x + 1 / 6.0, 0.35}, {x + 1 / 3.0, 1}}, colour);
        break;
    case TileIcon::Bomb:
        draw::stroke(painter, {{0.56, 0.4}, {0.7, 0.2}, {0.8, 0.18}}, 0xc8d2e0, 0.07);
        draw::disc(painter, {0.83, 0.17}, 0.08, QColor(0xffd23e));
        draw::disc(painter, {0.45, 0.59}, 0.31, colour);
        draw::oval(painter, {0.25, 0.42, 0.12, 0.18}, iconShine());
        break;
    case TileIcon::Box:
        draw::box(painter, {0.1, 0.1, 0.8, 0.8}, 0.07, colour.darker(145));
        painter.fillRect(QRectF(0.19, 0.19, 0.62, 0.62), colour);
        draw::stroke(painter, {{0.2, 0.2}, {0.8, 0.8}}, colour.darker(145), 0.08);
        draw::stroke(painter, {{0.8, 0.2}, {0.2, 0.8}}, colour.darker(145), 0.08);
        break;
    case TileIcon::Ball:
        draw::disc(painter, draw::middle, 0.42, colour.darker(135));
        draw::disc(painter, {0.47, 0.46}, 0.36, colour);
        draw::oval(painter, {0.26, 0.22, 0.2, 0.16}, iconShine());
        break;
    case TileIcon::Goal:
        draw::box(painter, {0.02, 0.02, 0.96, 0.96}, 0.1, draw::withAlpha(colour, 0.28));
        draw::disc(painter, draw::middle, 0.09, colour);
        painter.setPen(draw::roundPen(colour, 0.07));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(draw::middle, 0.23, 0.23);
        break;
    case TileIcon::Switch:
        draw::stroke(painter, {{0.5, 0.75}, {0.7, 0.28}}, 0xc8d2e0, 0.08);
        draw::disc(painter, {0.71, 0.25}, 0.13, colour);
        draw::box(painter, {0.2, 0.68, 0.6, 0.2}, 0.07, colour.darker(125));
        break;
    case TileIcon::Tree:
        painter.fillRect(QRectF(0.43, 0.6, 0.14, 0.36), QColor(0x8a5a30));
        draw::disc(painter, {0.32, 0.5}, 0.21, colour.darker(120));
        draw::disc(painter, {0.68, 0.5}, 0.21, colour.darker(120));
        draw::disc(painter, {0.5, 0.32}, 0.26, colour);
        break;
    case TileIcon::Sign:
        painter.fillRect(QRectF(0.45, 0.55, 0.1, 0.42), colour.darker(160));
        draw::box(painter, {0.12, 0.12, 0.76, 0.5}, 0.06, colour);
        draw::stroke(painter, {{0.26, 0.29}, {0.74, 0.29}}, draw::inkOn(colour), 0.06);
        draw::stroke(painter, {{0.26, 0.45}, {0.58, 0.45}}, draw::inkOn(colour), 0.06);
        break;
    case TileIcon::Left:
        arrowIcon(painter, Direction::Left, colour);
        break;
    case TileIcon::Right:
        arrowIcon(painter, Direction::Right, colour);
        break;
    case TileIcon::Up:
        arrowIcon(painter, Direction::Up, colour);
        break;
    case TileIcon::Down:
        arrowIcon(painter, Direction::Down, colour);
        break;
    case TileIcon::Hole:
        draw::disc(painter, draw::middle, 0.42, colour);
        draw::disc(painter, {0.5, 0.53}, 0.33, QColor(Qt::black));
        break;
    }
}

} // namespace tw

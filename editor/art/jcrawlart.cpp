
#include "editor/art/creatures.h"
#include "editor/art/drawing.h"
#include "editor/art/gamearts.h"
#include "editor/art/pictures.h"
#include "model/games/jcrawl/entities.h"
#include "model/games/jcrawl/play.h"

#include <QPainterPath>

namespace tw::jcrawl {
namespace {

void paintBricks(QPainter &painter, const QColor &brick, const QColor &mortar)
{
    painter.fillRect(draw::unitSquare, mortar);
    for (int row = 0; row < 4; ++row) {
        for (int column = -1; column < 2; ++column) {
            const QRectF area(0.5 * column + 0.25 * (row % 2) + 0.015, 0.25 * row + 0.015, 0.47,
                              0.22);
            const QColor shade =
                brick.lighter(92 + 8 * ((row + column % 2 * (row % 2 == 0) + 3) % 3));
            draw::box(painter, area, 0.025, shade);
            painter.fillRect(area.adjusted(0.02, 0, -0.02, -0.19),
                             draw::withAlpha(Qt::white, 0.13));
        }
    }
}

void paintPlate(QPainter &painter, const QColor &colour)
{
    painter.fillRect(draw::unitSquare, colour.darker(110));
    draw::box(painter, {0.02, 0.02, 0.96, 0.96}, 0.05, colour);
    for (const double x : {0.12, 0.88}) {
        for (const double y : {0.12, 0.88})
            draw::disc(painter, {x, y}, 0.022, colour.darker(114));
    }
}

/// Two hearts of four quarters each.
void paintHealth(QPainter &painter, int health)
{
    QPainterPath heart({0.5, 0.88});
    heart.cubicTo({-0.28, 0.36}, {0.3, -0.1}, {0.5, 0.28});
    heart.cubicTo({0.7, -0.1}, {1.28, 0.36}, {0.5, 0.88});
    for (int i = 0; i < 2; ++i) {
        const draw::Saved saved(painter);
        painter.translate(i, roomSize.height - 1);
        painter.fillPath(heart, QColor(0x2a1214));
        QPainterPath quarters(draw::middle);
        quarters.arcTo({-0.5, -0.5, 2, 2}, 90, 90.0 * std::clamp(health - 4 * i, 0, 4));
        painter.save();
        painter.setClipPath(quarters, Qt::IntersectClip);
        painter.fillPath(heart, QColor(0xf0303c));
        painter.restore();
        painter.strokePath(heart, draw::roundPen(Qt::white, 0.05));
    }
}

void paintAt(QPainter &painter, Kind kind, Point pixels, Pose pose, const Scene &scene)
{
    const draw::Saved saved(painter);
    painter.translate(draw::cornerOf(pixels) / tileSide);
    paintActor(painter, kind, pose, scene);
}

double strideAt(Point pixels)
{
    return std::sin((pixels.x + static_cast<double>(pixels.y)) / 8);
}

class CrawlArt final : public Art
{
public:
    void paintTile(QPainter &painter, TileRef tile, const Scene &scene) const override
    {
        if (tile.cell == wallCell)
            paintBricks(painter, flatColour(tile, scene),
                        scene.colour(LookRole::WallEdge, 0x40221c));
        else
            paintPlate(painter, flatColour(tile, scene));
    }

    QColor flatColour(TileRef tile, const Scene &scene) const override
    {
        return tile.cell == wallCell ? scene.colour(LookRole::Wall, 0x94452f)
                                     : scene.colour(LookRole::Floor, 0xcfd2d6);
    }

    void paintEntity(QPainter &painter, const Entity &entity, const Scene &scene) const override
    {
        const auto facing = entity.facing();
        paintActor(painter, kindOf(entity).value_or(Kind::Dud), {facing.value_or(Direction::Down)},
                   scene);
    }

    void paintGoal(QPainter &painter, const Scene &scene) const override
    {
        paintActor(painter, Kind::Key, {}, scene);
    }

    void paintPlay(QPainter &painter, const PlayFrame &frame) const override
    {
        const Play &play = frame.play;
        const PlayScene now = play.scene();
        paintWholeBoard(painter, frame);
        const int guard = now.gauge(guardGauge);
        const bool blinks =
            now.gauge(healthGauge) < fullHealth && guard < fullGuard && guard / 3 % 2 == 0;
        for (const Figure &figure : now.figures) {
            const auto kind = figure.kindAs<Kind>();
            const double stride = kind == Kind::Flame ? std::sin(figure.age) : strideAt(figure.at);
            painter.setOpacity(kind == Kind::Player && blinks ? 0.4 : 1);
            paintAt(painter, kind, figure.at, {figure.heading, stride}, frame.scene);
            painter.setOpacity(1);
            if (figure.share >= 1)
                continue;
            const QPointF corner = draw::cornerOf(figure.at) / tileSide + QPointF(0.15, -0.06);
            draw::box(painter, {corner, QSizeF(0.7, 0.08)}, 0.03, QColor(0x2a1214));
            draw::box(painter, {corner, QSizeF(0.7 * figure.share, 0.08)}, 0.03, QColor(0xf0303c));
        }
        paintHealth(painter, now.gauge(healthGauge));
        if (play.outcome() == Outcome::Crashed) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(draw::roundPen(0xff2020, 0.12));
            painter.drawEllipse(draw::centreOf(play.endPlace()), 0.85, 0.85);
        }
    }
};

} // namespace
} // namespace tw::jcrawl

const tw::Art &tw::jcrawlArt()
{
    static const jcrawl::CrawlArt instance;
    return instance;
}


#include "editor/art/drawing.h"
#include "editor/art/gamearts.h"
#include "editor/art/pictures.h"
#include "editor/art/snake.h"
#include "model/games/adders/floor.h"
#include "model/games/adders/play.h"

namespace tw::adders {
namespace {

/// The ring around a number runs down to its next count.
void paintNumber(QPainter &painter, const Figure &number, const Scene &scene)
{
    const bool isMystery = number.kindAs<Figures>() == Figures::Mystery;
    const draw::Saved saved(painter);
    const QColor colour = isMystery ? scene.colour(LookRole::PickUp, 0xff6be0)
                                    : scene.colour(LookRole::Food, 0xffd23e);
    painter.translate(draw::cornerOf(number.at));
    draw::disc(painter, draw::middle, 0.52, colour);
    draw::digits(painter, isMystery ? "?" : QString::number(number.number), draw::middle, 0.56,
                 draw::inkOn(colour));
    painter.setPen(draw::roundPen(draw::withAlpha(colour, 0.7), 0.1));
    painter.drawArc(QRectF(-0.2, -0.2, 1.4, 1.4), 90 * 16, qRound(360.0 * 16 * number.share));
}

/// What was eaten rises and fades.
void paintMeal(QPainter &painter, const Figure &meal, double progress)
{
    constexpr int stepsShown = 8;
    const double age = (meal.age + progress) / stepsShown;
    if (age < 1)
        draw::caption(painter, u'+' + QString::number(meal.number),
                      draw::centreOf(meal.at) - QPointF(0, 1 + age), 1.1,
                      draw::withAlpha(Qt::white, 1 - age));
}

class AdderArt final : public Art
{
public:
    void paintTile(QPainter &painter, TileRef tile, const Scene &scene) const override
    {
        painter.fillRect(draw::unitSquare, flatColour(tile, scene));
    }

    QColor flatColour(TileRef tile, const Scene &scene) const override
    {
        return tile.cell == wallCell ? scene.colour(LookRole::Wall, 0x4a2c12)
                                     : scene.colour(LookRole::Floor, 0x0b1f2e);
    }

    std::optional<QColor> glow(const Scene &scene, int, double) const override
    {
        return scene.colour(LookRole::WallEdge, 0xffa53d);
    }

    void paintEntity(QPainter &painter, const Entity &entity, const Scene &scene) const override
    {
        const auto heading = entity.facing();
        paintSnakeStart(painter, heading.value_or(Direction::Right), scene);
    }

    void paintPlay(QPainter &painter, const PlayFrame &frame) const override
    {
        paintWholeBoard(painter, frame);
        for (const PlayScene now = frame.play.scene(); const Figure &figure : now.figures) {
            if (figure.kindAs<Figures>() == Figures::Snake) {
                QPolygonF spine;
                for (const Point p : figure.cells)
                    spine.append(draw::centreOf(p));
                paintSnake(painter, spine, figure.heading, frame.play.outcome() != Outcome::Lost,
                           frame.scene);
            } else if (figure.kindAs<Figures>() == Figures::Meal) {
                paintMeal(painter, figure, frame.progress);
            } else {
                paintNumber(painter, figure, frame.scene);
            }
        }
    }
};

} // namespace
} // namespace tw::adders

const tw::Art &tw::addersArt()
{
    static const adders::AdderArt instance;
    return instance;
}

#include "editor/art/addersart.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/art/snake.h"
#include "model/adders/floor.h"
#include "model/adders/play.h"
#include "model/tr.h"

namespace tw::adders {
namespace {

/// The ring around a number runs down to its next count.
void paintNumber(QPainter &painter, const Number &number, int countdown, const Scene &scene)
{
    const draw::Saved saved(painter);
    const QColor colour = number.isMystery ? scene.colour(LookRole::PickUp, 0xff6be0)
                                           : scene.colour(LookRole::Food, 0xffd23e);
    painter.translate(draw::cornerOf(number.at));
    draw::disc(painter, draw::middle, 0.52, colour);
    draw::digits(painter, number.isMystery ? "?" : QString::number(number.value), draw::middle,
                 0.56, draw::inkOn(colour));
    painter.setPen(draw::roundPen(draw::withAlpha(colour, 0.7), 0.1));
    painter.drawArc(QRectF(-0.2, -0.2, 1.4, 1.4), 90 * 16,
                    qRound(360.0 * 16 * number.stepsToCount / std::max(1, countdown)));
}

QString effectText(Effect effect)
{
    switch (effect) {
    case Effect::SpeedUp:
        return Tr::tr("Faster!");
    case Effect::SlowDown:
        return Tr::tr("Slower!");
    case Effect::Reverse:
        return Tr::tr("Controls reversed!");
    case Effect::None:
        break;
    }
    return {};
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
        const auto heading = scene.level.game->directionOf(entity.direction.value_or(-1));
        paintSnakeStart(painter, heading.value_or(Direction::Right), scene);
    }

    void paintPlay(QPainter &painter, const PlayFrame &frame) const override
    {
        constexpr int stepsShown = 8;
        const auto &play = static_cast<const AdderPlay &>(frame.play);
        paintWholeBoard(painter, frame);
        QPolygonF spine;
        for (const Point p : play.body())
            spine.append(draw::centreOf(p));
        paintSnake(painter, spine, play.heading(), play.outcome() != Outcome::Lost, frame.scene);
        for (const Number &number : play.numbers())
            paintNumber(painter, number, play.setup().countdown, frame.scene);
        if (const auto &meal = play.lastMeal();
            meal && play.stepCount() - meal->step < stepsShown) {
            const double age = (play.stepCount() - meal->step + frame.progress) / stepsShown;
            draw::caption(painter, u'+' + QString::number(meal->number.value),
                          draw::centreOf(meal->number.at) - QPointF(0, 1 + age), 1.1,
                          draw::withAlpha(Qt::white, 1 - age));
        }
    }

    QString status(const Play &play) const override
    {
        const auto &adder = static_cast<const AdderPlay &>(play);
        return Tr::tr("To eat %1    Length %2    %3")
            .arg(adder.leftToEat())
            .arg(adder.length())
            .arg(effectText(adder.effect()))
            .trimmed();
    }
};

} // namespace

const Art &art()
{
    static const AdderArt instance;
    return instance;
}

} // namespace tw::adders

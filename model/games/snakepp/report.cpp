// What a play tells of itself: its trace, its end, and what is to be drawn.

#include "model/base/tr.h"
#include "model/games/snakepp/game.h"

namespace tw::snakepp {

namespace {

QString explainHit(const SnakePlay &snake)
{
    const Point ahead = snake.head() + offset(snake.heading());
    if (!snake.setup().wraps && !snake.setup().grid.contains(ahead))
        return Tr::tr("The snake ran into the edge of the level.");
    const Cell cell = snake.cellAt(ahead);
    switch (tileOf(cell)) {
    case Tile::GateWhileOn:
    case Tile::GateWhileOff:
        return Tr::tr("The snake ran into a closed gate. A Switch opens it.");
    case Tile::AppleGate:
        return Tr::tr("The snake ran into a gate that wants %n apple(s), holding %1.", nullptr,
                      applesWanted(cell))
            .arg(snake.apples());
    case Tile::OneWayGate:
        return Tr::tr("The snake ran into a One-Way Gate against its arrow.");
    default:
        return Tr::tr("The snake ran into a wall.");
    }
}

} // namespace

QString SnakePlay::traceLine() const
{
    return QString("%1 %2 %3 %4 %5 %6 %7 %8 %9")
        .arg(moveCount())
        .arg(position().x)
        .arg(position().y)
        .arg(letterOf(heading()))
        .arg(body().size())
        .arg(speed())
        .arg(apples())
        .arg(isOn() ? "on" : "off", wordFor(outcome()));
}

QString SnakePlay::explainEnd() const
{
    switch (death()) {
    case Death::None:
        return Tr::tr("The snake reached the End in %n move(s).", nullptr, moveCount());
    case Death::HitTile:
        return explainHit(*this);
    case Death::HitItself:
        return Tr::tr("The snake ran into itself.");
    case Death::Shrank:
        return Tr::tr("The snake shrank to nothing.");
    case Death::Stopped:
        return Tr::tr("The snake slowed to a stop.");
    }
    return {};
}

std::vector<PlayTally> SnakePlay::tallies() const
{
    return {{Tr::tr("Apples"), QString::number(apples())},
            {Tr::tr("Speed"), QString::number(speed())},
            {Tr::tr("Length"), QString::number(std::ssize(body()) + growth())},
            {Tr::tr("Switch"), isOn() ? Tr::tr("on") : Tr::tr("off")}};
}

QString SnakePlay::status() const
{
    return Tr::tr("Speed %1    Length %2    Apples %3    Switch %4")
        .arg(speed())
        .arg(body().size())
        .arg(apples())
        .arg(isOn() ? Tr::tr("on") : Tr::tr("off"));
}

PlayScene SnakePlay::scene() const
{
    PlayScene scene{
        .cellAt = [this](Point p) { return cellAt(p); },
        .gauges = {{applesGauge, m_apples}, {switchGauge, m_isOn}, {growthGauge, m_growth}}};
    scene.figures.push_back(
        {.at = m_head, .cells = {m_body.begin(), m_body.end()}, .heading = m_heading});
    return scene;
}

} // namespace tw::snakepp

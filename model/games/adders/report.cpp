// What a play tells of itself: its trace, its end, and what is to be drawn.

#include "model/base/tr.h"
#include "model/games/adders/game.h"

namespace tw::adders {

namespace {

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

} // namespace

QString AdderPlay::traceLine() const
{
    return QString("%1 %2 %3 %4 %5 %6 %7")
        .arg(stepCount())
        .arg(position().x)
        .arg(position().y)
        .arg(letterOf(heading()))
        .arg(length())
        .arg(leftToEat())
        .arg(wordFor(outcome()));
}

QString AdderPlay::explainEnd() const
{
    switch (death()) {
    case Death::None:
        return Tr::tr("The snake ate every number in %n step(s).", nullptr, stepCount());
    case Death::HitWall:
        return Tr::tr("The snake ran into a wall.");
    case Death::HitItself:
        return Tr::tr("The snake ran into itself.");
    case Death::TurnedBack:
        return Tr::tr("The snake turned back into itself.");
    }
    return {};
}

std::vector<PlayTally> AdderPlay::tallies() const
{
    return {{Tr::tr("To eat"), QString::number(leftToEat())}};
}

QString AdderPlay::status() const
{
    return Tr::tr("To eat %1    Length %2    %3")
        .arg(leftToEat())
        .arg(length())
        .arg(effectText(effect()))
        .trimmed();
}

PlayScene AdderPlay::scene() const
{
    PlayScene scene;
    scene.add(Figures::Snake, {.cells = {m_body.begin(), m_body.end()}, .heading = m_heading});
    for (const Number &number : m_numbers) {
        scene.add(number.isMystery ? Figures::Mystery : Figures::Number,
                  {.at = number.at,
                   .number = number.isMystery ? 0 : number.value,
                   .share = 1.0 * number.stepsToCount / std::max(1, setup().countdown)});
    }
    if (m_lastMeal)
        scene.add(Figures::Meal, {.at = m_lastMeal->number.at,
                                  .number = m_lastMeal->number.value,
                                  .age = m_stepCount - m_lastMeal->step});
    return scene;
}

} // namespace tw::adders

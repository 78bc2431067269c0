#include "model/games/adders/play.h"

namespace tw::adders {

AdderPlay::World::World(Setup level)
    : setup(std::move(level)), room(roomAround(setup.grid, setup.start.at))
{
    for (const Span span : room.spans()) {
        cellsBefore.push_back(roomSize);
        roomSize += span.length();
    }
}

Point AdderPlay::World::roomCell(int index) const
{
    const auto before = std::ranges::upper_bound(cellsBefore, index) - 1;
    return room.spans()[before - cellsBefore.begin()].start() + Point{index - *before, 0};
}

AdderPlay::AdderPlay(Setup level)
    : m_world(std::make_shared<const World>(std::move(level))), m_dice(setup().seed),
      m_body{setup().start.at}, m_occupied{setup().start.at}, m_heading(setup().start.heading),
      m_length(setup().length), m_leftToEat(setup().numbers)
{
    chooseHowMany();
    addNumbers();
}

std::unique_ptr<Play> AdderPlay::imagined(Seed guess) const
{
    auto copy = std::make_unique<AdderPlay>(*this);
    copy->m_dice = Dice(guess);
    copy->m_isImagined = true;
    for (Number &number : copy->m_numbers)
        number.value = number.isMystery ? (highestMystery + 1) / 2 : number.value;
    return copy;
}

void AdderPlay::step(Input input)
{
    if (m_outcome != Outcome::Playing)
        return;
    ++m_stepCount;
    m_death = takeKey(input);
    if (m_death == Death::None)
        m_death = advance();
    if (m_death != Death::None) {
        m_outcome = Outcome::Lost;
        return;
    }
    m_effectStepsLeft = std::max(0, m_effectStepsLeft - 1);
    eat();
    countDown();
    addNumbers();
    if (m_leftToEat == 0)
        m_outcome = Outcome::Won;
}

Point AdderPlay::endPlace() const
{
    const Point ahead = position() + offset(m_heading);
    return m_outcome == Outcome::Lost && setup().grid.contains(ahead) ? ahead : position();
}

Direction AdderPlay::meaningOf(Direction key) const
{
    return effect() == Effect::Reverse ? opposite(key) : key;
}

double AdderPlay::speed() const
{
    constexpr double factor = 1.5;
    if (effect() == Effect::SpeedUp)
        return setup().speed * factor;
    return effect() == Effect::SlowDown ? setup().speed / factor : setup().speed;
}

Death AdderPlay::takeKey(Input input)
{
    for (const Direction key : allDirections) {
        const bool turnsBack = meaningOf(key) == opposite(m_heading);
        if (input == steerEvenBack(key) || (input == steer(key) && !turnsBack)) {
            m_heading = meaningOf(key);
            return turnsBack ? Death::TurnedBack : Death::None;
        }
    }
    return Death::None;
}

Death AdderPlay::advance()
{
    const Point next = position() + offset(m_heading);
    if (isWall(setup().grid, next))
        return Death::HitWall;
    const bool tailMoves = std::ssize(m_body) >= m_length;
    if (m_occupied.contains(next) && !(tailMoves && next == m_body.back()))
        return Death::HitItself;
    if (tailMoves) {
        m_occupied.erase(m_body.back());
        m_body.pop_back();
    }
    m_body.push_front(next);
    m_occupied.insert(next);
    return Death::None;
}

void AdderPlay::eat()
{
    const auto number = std::ranges::find(m_numbers, position(), &Number::at);
    if (number == m_numbers.end())
        return;
    m_lastMeal = Meal{*number, m_stepCount};
    m_length += number->value;
    --m_leftToEat;
    if (const std::vector<Effect> &effects = setup().effects;
        number->isMystery && !effects.empty() && !m_isImagined) {
        m_effect = effects[m_dice.below(static_cast<int>(effects.size()))];
        m_effectStepsLeft = effectSteps;
    }
    m_numbers.erase(number);
    chooseHowMany();
}

void AdderPlay::countDown()
{
    for (Number &number : m_numbers) {
        if (--number.stepsToCount == 0) {
            --number.value;
            number.stepsToCount = setup().countdown;
        }
    }
    std::erase_if(m_numbers, [](const Number &number) { return number.value == 0; });
}

/// Numbers that are waiting stay, so the count never drops below theirs.
void AdderPlay::chooseHowMany()
{
    int wanted = 1;
    while (wanted < setup().mostAtOnce && m_dice.succeeds(setup().extraPercent))
        ++wanted;
    m_numbersWanted = std::min(std::max(wanted, static_cast<int>(m_numbers.size())), m_leftToEat);
}

void AdderPlay::addNumbers()
{
    while (std::ssize(m_numbers) < m_numbersWanted && !m_isImagined) {
        const std::optional<Point> at = randomFreeCell();
        if (!at)
            return;
        const bool isMystery = m_dice.succeeds(setup().mysteryPercent);
        const int value = 1 + m_dice.below(isMystery ? highestMystery : highestNumber);
        m_numbers.push_back({*at, value, isMystery, setup().countdown});
    }
}

std::optional<Point> AdderPlay::randomFreeCell()
{
    if (std::ssize(m_body) + std::ssize(m_numbers) >= m_world->roomSize)
        return {};
    for (;;) {
        const Point cell = m_world->roomCell(m_dice.below(m_world->roomSize));
        if (!m_occupied.contains(cell)
            && std::ranges::find(m_numbers, cell, &Number::at) == m_numbers.end()) {
            return cell;
        }
    }
}

} // namespace tw::adders

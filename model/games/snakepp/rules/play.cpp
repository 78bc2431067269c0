#include "model/games/snakepp/rules/play.h"

namespace tw::snakepp {

std::optional<Start> findStart(const Grid &grid)
{
    std::optional<Start> last;
    grid.forEachRun([&](Point start, int length, Cell cell) {
        if (tileOf(cell) == Tile::Start)
            last = Start{{start.x + length - 1, start.y}, arrowOf(cell)};
    });
    return last;
}

SnakePlay::SnakePlay(Setup setup)
    : m_setup(std::make_shared<const Setup>(std::move(setup))), m_body{m_setup->start.at},
      m_occupied{m_setup->start.at}, m_head(m_setup->start.at), m_heading(m_setup->start.heading),
      m_growth(m_setup->length), m_speed(m_setup->speed)
{
    judge();
}

void SnakePlay::step(Input input)
{
    if (m_outcome != Outcome::Playing)
        return;
    ++m_moveCount;
    takeKeys(input);
    moveHead();
    moveTail();
    enterTile();
    if (m_outcome == Outcome::Playing)
        judge();
}

Seconds SnakePlay::stepTime(Input) const
{
    constexpr std::int64_t hurry = 10;
    constexpr std::int64_t fastestHurry = 20;
    const std::int64_t speed = m_growth < 0 ? std::min(m_speed + hurry, fastestHurry) : m_speed;
    return Seconds{1.0 / static_cast<double>(std::max<std::int64_t>(speed, 1))};
}

std::optional<Direction> SnakePlay::turnAfter(Direction key, std::optional<Direction> waiting) const
{
    if (isHorizontal(key) == isHorizontal(m_heading))
        return waiting;
    if (!waiting && isBlocked(m_head + offset(m_heading) + offset(key), key))
        return {};
    return key;
}

Point SnakePlay::reduced(Point p) const
{
    return m_setup->wraps ? m_setup->grid.size().wrapped(p) : p;
}

Cell SnakePlay::cellAt(Point p) const
{
    const Point inside = reduced(p);
    if (!m_setup->grid.contains(inside))
        return cellFor(Tile::Wall);
    return m_usedUp.contains(inside) ? cellFor(Tile::Blank) : m_setup->grid.at(inside);
}

bool SnakePlay::isBlocked(Point p, Direction towards) const
{
    return isSolid(cellAt(p), towards, m_isOn, m_apples) || m_occupied.contains(p);
}

void SnakePlay::takeKeys(Input input)
{
    if (input == Input::None)
        return;
    const auto key = static_cast<Direction>((static_cast<int>(input) - 1) % 4);
    if (input == doubleTap(key))
        m_waitingTurn = turnAfter(opposite(key), m_waitingTurn);
    m_waitingTurn = turnAfter(key, m_waitingTurn);
}

void SnakePlay::moveHead()
{
    if (m_growth < 0) {
        ++m_growth;
        return;
    }
    m_head = m_head + offset(m_heading);
    m_body.push_front(m_head);
    m_occupied.insert(m_head);
    m_heading = m_waitingTurn.value_or(m_heading);
    m_waitingTurn.reset();
}

void SnakePlay::moveTail()
{
    if (m_growth > 0) {
        --m_growth;
        return;
    }
    m_occupied.erase(m_body.back());
    m_body.pop_back();
}

void SnakePlay::enterTile()
{
    const Tile tile = tileOf(cellAt(m_head));
    if (isUsedUp(tile))
        m_usedUp.insert(reduced(m_head));
    switch (tile) {
    case Tile::End:
        m_outcome = Outcome::Won;
        break;
    case Tile::SpeedUp:
        m_speed += speedStep;
        break;
    case Tile::SpeedDown:
        m_speed -= speedStep;
        if (m_speed <= 0)
            die(Death::Stopped);
        break;
    case Tile::LengthUp:
        m_growth += growthStep;
        break;
    case Tile::LengthDown:
        m_growth -= growthStep;
        break;
    case Tile::Switch:
        m_isOn = !m_isOn;
        break;
    case Tile::Apple:
        ++m_apples;
        break;
    default:
        break;
    }
}

void SnakePlay::judge()
{
    const Point next = m_head + offset(m_heading);
    if (m_body.size() <= 1 && m_growth <= 0)
        die(Death::Shrank);
    else if (isBlocked(next, m_heading))
        die(m_occupied.contains(next) ? Death::HitItself : Death::HitTile);
}

void SnakePlay::die(Death death)
{
    m_outcome = Outcome::Lost;
    m_death = death;
}

Setup setupOf(const Level &level)
{
    const Start corner{{0, level.size().height - 1}, Direction::Right};
    return setupOf(level, findStart(level.grid()).value_or(corner));
}

Setup setupOf(const Level &level, Start start)
{
    return {level.grid(), start, level.property<int>(speedKey), level.property<int>(lengthKey),
            level.property<bool>(wrapKey)};
}

} // namespace tw::snakepp

#include "model/games/defektris/play.h"

#include <cmath>
#include <limits>

namespace tw::defektris {
namespace {

constexpr Seconds slowestRow{0.9};
constexpr double rowTimeFactorPerSpeed = 0.92;
constexpr Seconds fastRow{0.03};
constexpr int bombPercent = 5;
constexpr int letterPercent = 20;

} // namespace

BlocksPlay::BlocksPlay(Setup setup)
    : m_setup(std::make_shared<const Setup>(std::move(setup))), m_dice(m_setup->seed),
      m_well(m_setup->well), m_coming(m_setup->opening), m_score(m_setup->score)
{
    bringNextPiece();
}

/// The screen shows the next piece, and none after it.
std::unique_ptr<Play> BlocksPlay::imagined(Seed guess) const
{
    auto copy = std::make_unique<BlocksPlay>(*this);
    copy->m_dice = Dice(guess);
    copy->m_coming.resize(1);
    copy->m_bag.clear();
    return copy;
}

void BlocksPlay::step(Input input)
{
    if (m_outcome != Outcome::Playing)
        return;
    ++m_stepCount;
    if (input == moveLeft || input == moveRight)
        tryToPlace(m_piece.moved(offset(input == moveLeft ? Direction::Left : Direction::Right)));
    else if (input == turnPiece)
        turn();
    else
        fall(input == fallFast ? m_descent.fast : m_descent.slow);
}

Seconds BlocksPlay::stepTime(Input input) const
{
    if (input == fallSlowly)
        return slowestRow * std::pow(rowTimeFactorPerSpeed, speed() - 1);
    return input == fallFast ? fastRow : Seconds{0};
}

Piece BlocksPlay::droppedPiece() const
{
    return m_outcome == Outcome::Playing ? m_well.dropped(m_piece) : m_piece;
}

int BlocksPlay::counter() const
{
    return m_setup->mode == Mode::Arcade ? m_linesMade : std::max(0, m_setup->lines - m_linesMade);
}

int BlocksPlay::speed() const
{
    const int gained = m_setup->mode == Mode::Arcade ? m_linesMade / linesPerArcadeSpeed : 0;
    return std::min(m_setup->speed + gained, topSpeed);
}

bool BlocksPlay::tryToPlace(const Piece &piece)
{
    if (!m_well.hasRoomFor(piece))
        return false;
    m_piece = piece;
    return true;
}

/// A piece with no room to turn steps aside, so that it can be turned against a wall.
void BlocksPlay::turn()
{
    const int reach = m_piece.shape == Shape::I ? 2 : 1;
    for (const int aside : {0, -1, 1, -2, 2}) {
        if (std::abs(aside) <= reach && tryToPlace(m_piece.turned().moved({aside, 0})))
            return;
    }
}

void BlocksPlay::fall(int &rowsFallen)
{
    if (tryToPlace(m_piece.moved(offset(Direction::Down)))) {
        ++rowsFallen;
        return;
    }
    land();
    if (m_setup->mode == Mode::Custom && m_linesMade >= m_setup->lines)
        m_outcome = Outcome::Won;
    else
        bringNextPiece();
}

void BlocksPlay::land()
{
    const bool wasCovered = m_well.covers(m_setup->bonusPattern);
    for (const Point cell : m_piece.cells())
        m_well.put(cell, colourOf(m_piece.shape));

    Landing landing{.step = m_stepCount, .piece = m_piece};
    if (!m_well.fullRows().empty()) {
        takeLines(landing);
    } else if (!m_isPatternScored && !wasCovered && m_well.covers(m_setup->bonusPattern)) {
        m_isPatternScored = true;
        landing.patternPoints = pointsForPattern(m_well.emptyCount());
    }
    if (landing.points() == 0)
        return;
    m_score =
        std::min(m_score, std::numeric_limits<int>::max() - landing.points()) + landing.points();
    m_lastScoring = std::move(landing);
}

void BlocksPlay::takeLines(Landing &landing)
{
    if (m_piece.special == Special::Bomb)
        m_well.fillHoles();
    else if (m_piece.special == Special::Letter)
        landing.letterPoints = lightLetter(m_piece.letter);
    landing.rows = m_well.fullRows();
    for (const int y : landing.rows)
        m_well.removeRow(y);
    m_linesMade += landing.lines();
    landing.linePoints = pointsForLines(landing.lines(), m_descent);
}

int BlocksPlay::lightLetter(int letter)
{
    if (!m_litLetters.set(letter).all())
        return 0;
    m_litLetters.reset();
    return wordPoints;
}

void BlocksPlay::bringNextPiece()
{
    while (m_coming.size() < 2)
        m_coming.push_back(deal());
    m_piece = m_coming.front();
    m_coming.pop_front();
    m_descent = {};
    if (!m_well.hasRoomFor(m_piece))
        m_outcome = Outcome::Lost;
}

/// Shapes come from a bag of all seven, so that none is ever long in coming.
Piece BlocksPlay::deal()
{
    if (m_bag.empty())
        m_bag.assign(allShapes.begin(), allShapes.end());
    const auto drawn = m_bag.begin() + m_dice.below(static_cast<int>(m_bag.size()));
    Piece piece{.shape = *drawn};
    m_bag.erase(drawn);

    const int roll = m_dice.below(100);
    if (roll < bombPercent) {
        piece.special = Special::Bomb;
    } else if (roll < bombPercent + letterPercent) {
        constexpr int letters = bonusWord.size();
        piece.special = Special::Letter;
        piece.letter = m_dice.below(letters);
        while (m_litLetters.test(piece.letter))
            piece.letter = (piece.letter + 1) % letters;
    }
    return piece;
}

} // namespace tw::defektris

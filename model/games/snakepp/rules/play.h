#pragma once

#include "model/games/snakepp/rules/tiles.h"
#include "model/play/play.h"

#include <deque>
#include <set>

namespace tw::snakepp {

// The names that data.txt and the level's folder use.
constexpr const char *speedKey = "snakeSpeed";
constexpr const char *lengthKey = "snakeLength";
constexpr const char *paletteKey = "palette";
constexpr const char *wrapKey = "wrap";
constexpr const char *pictureFile = "level.png";
constexpr const char *dataFile = "data.txt";
constexpr const char *musicFile = "music.wav";

/// The last Start in reading order, which is the one that counts.
std::optional<Start> findStart(const Grid &grid);

/// A level as the rules need it.
struct Setup
{
    Grid grid;
    Start start;
    int speed = 0;
    int length = 0;
    bool wraps = false;
};

constexpr int speedStep = 2;
constexpr int growthStep = 10;

constexpr Input tap(Direction key)
{
    return static_cast<Input>(1 + static_cast<int>(key));
}

/// The opposite key and then this one, which gets round the game's check for a wall.
constexpr Input doubleTap(Direction key)
{
    return static_cast<Input>(5 + static_cast<int>(key));
}

enum class Death : std::uint8_t { None, HitTile, HitItself, Shrank, Stopped };

// The gauges of its scene, whose one figure is the snake.
constexpr std::string_view applesGauge = "apples";
constexpr std::string_view switchGauge = "switch";
constexpr std::string_view growthGauge = "growth";
/// The game's camera follows the snake and shows this many cells.
constexpr Size cameraCells{32, 18};

/// The rules of Snake++, move for move.
class SnakePlay final : public Play, public Steering
{
public:
    explicit SnakePlay(Setup setup);

    std::unique_ptr<Play> clone() const override { return std::make_unique<SnakePlay>(*this); }
    void step(Input input) override;
    Seconds stepTime(Input input) const override;
    Outcome outcome() const override { return m_outcome; }
    Point position() const override { return reduced(m_head); }
    QString traceLine() const override;
    QString explainEnd() const override;
    std::vector<PlayTally> tallies() const override;
    PlayScene scene() const override;
    QString status() const override;

    const Steering *steering() const override { return this; }
    std::optional<Direction> turnAfter(Direction key,
                                       std::optional<Direction> waiting) const override;
    /// What lies at `p` now: Wall outside a level that does not wrap, Blank where used up.
    Cell cellAt(Point p) const;
    bool isBlocked(Point p, Direction towards) const;

    const Setup &setup() const { return *m_setup; }
    /// From the head to the tail. The snake's own coordinates do not wrap.
    const std::deque<Point> &body() const { return m_body; }
    Point head() const { return m_head; }
    Direction heading() const override { return m_heading; }
    std::optional<Direction> waitingTurn() const override { return m_waitingTurn; }
    std::int64_t growth() const { return m_growth; }
    std::int64_t speed() const { return m_speed; }
    int apples() const { return m_apples; }
    bool isOn() const { return m_isOn; }
    int moveCount() const { return m_moveCount; }
    Death death() const { return m_death; }

private:
    Point reduced(Point p) const;
    void takeKeys(Input input);
    void moveHead();
    void moveTail();
    void enterTile();
    void judge();
    void die(Death death);

    std::shared_ptr<const Setup> m_setup;
    std::deque<Point> m_body;
    std::set<Point> m_occupied;
    std::set<Point> m_usedUp;
    Point m_head;
    Direction m_heading;
    std::optional<Direction> m_waitingTurn;
    std::int64_t m_growth;
    std::int64_t m_speed;
    int m_apples = 0;
    int m_moveCount = 0;
    bool m_isOn = true;
    Outcome m_outcome = Outcome::Playing;
    Death m_death = Death::None;
};

/// The level as the game starts it: without a Start, at the bottom left, facing right.
Setup setupOf(const Level &level);
Setup setupOf(const Level &level, Start start);

} // namespace tw::snakepp

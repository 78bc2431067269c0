#pragma once

#include "model/games/adders/floor.h"
#include "model/play/dice.h"

#include <deque>
#include <set>

namespace tw::adders {

/// A key that is ignored if it would turn the snake back.
constexpr Input steer(Direction key)
{
    return static_cast<Input>(1 + static_cast<int>(key));
}

/// A key that counts even then, as with BACKONSELF=TRUE.
constexpr Input steerEvenBack(Direction key)
{
    return static_cast<Input>(5 + static_cast<int>(key));
}

constexpr int highestNumber = 9;
constexpr int highestMystery = 25;
constexpr int effectSteps = 40;

/// What eating a ? can bring on.
enum class Effect : std::uint8_t { None, SpeedUp, SlowDown, Reverse };
enum class Death : std::uint8_t { None, HitWall, HitItself, TurnedBack };

/// A level as the rules need it.
struct Setup
{
    Grid grid;
    Start start;
    int speed = 1;
    int length = 1;
    int numbers = 1;
    int countdown = 1; ///< Steps from one count to the next.
    int mostAtOnce = 1;
    int extraPercent = 0;
    int mysteryPercent = 0;
    std::vector<Effect> effects;
    Seed seed{};
};

struct Number
{
    Point at;
    int value = 0;
    bool isMystery = false; ///< Shown as a ?, with its value hidden.
    int stepsToCount = 0;   ///< Until the value drops by one; at most `Setup::countdown`.

    friend bool operator==(const Number &, const Number &) = default;
};

struct Meal
{
    Number number;
    int step = 0; ///< The `stepCount()` that it brought, by which a view can time a flash.
};

/// The kinds of `Figure` in its scene.
enum class Figures : std::uint8_t { Snake, Number, Mystery, Meal };

/// The rules of Snakes & Adders.
class AdderPlay final : public Play, public Steering
{
public:
    /// The start must be on floor.
    explicit AdderPlay(Setup level);

    std::unique_ptr<Play> clone() const override { return std::make_unique<AdderPlay>(*this); }
    std::unique_ptr<Play> imagined(Seed guess) const override;
    void step(Input input) override;
    Seconds stepTime(Input) const override { return Seconds{1 / speed()}; }
    Outcome outcome() const override { return m_outcome; }
    Point position() const override { return m_body.front(); }
    QString traceLine() const override;
    QString explainEnd() const override;
    std::vector<PlayTally> tallies() const override;
    PlayScene scene() const override;
    QString status() const override;
    Point endPlace() const override;

    /// The way that a key points now, which reversed controls change.
    Direction meaningOf(Direction key) const;
    const Steering *steering() const override { return this; }
    std::optional<Direction> turnAfter(Direction key, std::optional<Direction>) const override
    {
        return meaningOf(key);
    }

    const Setup &setup() const { return m_world->setup; }
    /// From the head to the tail. It gains a cell a step until it has its `length()`.
    const std::deque<Point> &body() const { return m_body; }
    Direction heading() const override { return m_heading; }
    bool covers(Point cell) const { return m_occupied.contains(cell); }
    int length() const { return m_length; }
    /// In cells a second, with any effect.
    double speed() const;
    const std::vector<Number> &numbers() const { return m_numbers; }
    int leftToEat() const { return m_leftToEat; }
    const std::optional<Meal> &lastMeal() const { return m_lastMeal; }
    Effect effect() const { return m_effectStepsLeft > 0 ? m_effect : Effect::None; }
    int stepCount() const { return m_stepCount; }
    Death death() const { return m_death; }

private:
    /// What play never changes.
    struct World
    {
        explicit World(Setup level);
        Point roomCell(int index) const;

        Setup setup;
        CellSet room;
        std::vector<int> cellsBefore; ///< For each span of the room.
        int roomSize = 0;
    };

    Death takeKey(Input input);
    Death advance();
    void eat();
    void countDown();
    void chooseHowMany();
    void addNumbers();
    std::optional<Point> randomFreeCell();

    std::shared_ptr<const World> m_world;
    Dice m_dice;
    std::deque<Point> m_body;
    std::set<Point> m_occupied;
    std::vector<Number> m_numbers;
    std::optional<Meal> m_lastMeal;
    Direction m_heading;
    int m_length;
    int m_leftToEat;
    int m_numbersWanted = 0;
    int m_stepCount = 0;
    int m_effectStepsLeft = 0;
    Effect m_effect = Effect::None;
    Outcome m_outcome = Outcome::Playing;
    Death m_death = Death::None;
    bool m_isImagined =
        false; ///< Then no number appears and no effect begins, since nobody can tell which.
};

} // namespace tw::adders

#pragma once

#include "model/base/result.h"
#include "model/base/seed.h"
#include "model/play/playscene.h"

#include <QString>

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace tw {

/// What the player does in one step, in its game's own coding. Zero is "no key" in every game.
enum class Input : std::uint8_t { None = 0 };
using Moves = std::vector<Input>;

enum class Outcome : std::uint8_t { Playing, Won, Lost, Crashed };

using Seconds = std::chrono::duration<double>;
/// The `stepTime` of a game that does nothing by itself.
constexpr Seconds untilAKey{std::numeric_limits<double>::infinity()};

/// "playing", "won", "lost" or "crashed", as in traces.
constexpr const char *wordFor(Outcome outcome)
{
    constexpr std::array words{"playing", "won", "lost", "crashed"};
    return words[static_cast<std::size_t>(outcome)];
}

/// Where a player who keeps moving sets off.
struct Start
{
    Point at;
    Direction heading = Direction::Right;
};

/// What a key mapper needs to know of a player who keeps moving and is only turned.
class Steering
{
public:
    virtual ~Steering() = default;
    virtual Direction heading() const = 0;
    /// A turn that has been asked for and not made yet.
    virtual std::optional<Direction> waitingTurn() const { return {}; }
    /// The turn that would be waiting after `key`, if `waiting` was before it.
    virtual std::optional<Direction> turnAfter(Direction key,
                                               std::optional<Direction> waiting) const = 0;

protected:
    Steering() = default;
    Steering(const Steering &) = default;
    Steering &operator=(const Steering &) = default;
};

/// Something that a play keeps count of, such as the health. Its changes are the events of a
/// replay.
struct PlayTally
{
    QString name;
    QString value;

    friend bool operator==(const PlayTally &, const PlayTally &) = default;
};

/// One level being played. Deterministic, with no clock: state + input -> state.
class Play
{
public:
    virtual ~Play() = default;

    virtual std::unique_ptr<Play> clone() const = 0;
    /// A copy that holds only what a player can know: what chance has yet to show follows `guess`
    /// instead. A game that has chance must override this, or bots would see the future.
    virtual std::unique_ptr<Play> imagined([[maybe_unused]] Seed guess) const { return clone(); }
    /// Does nothing once the outcome is settled.
    virtual void step(Input input) = 0;
    /// How long the player has before the next step is taken, if `input` is what they hold.
    virtual Seconds stepTime(Input input) const = 0;
    virtual Outcome outcome() const = 0;
    /// The cell of the main grid that the player is in.
    virtual Point position() const = 0;
    /// The cell to blame for a loss or a crash.
    virtual Point endPlace() const { return position(); }
    /// For games that keep one.
    virtual std::optional<int> score() const { return {}; }
    /// Null unless the player is steered.
    virtual const Steering *steering() const { return nullptr; }

    /// One line of `play --trace`. It is never translated.
    virtual QString traceLine() const = 0;
    /// Why a finished play ended as it did, for people.
    virtual QString explainEnd() const = 0;
    /// Why it was lost, without numbers, so that losses of one kind can be counted together.
    virtual QString causeOfLoss() const { return explainEnd(); }
    virtual std::vector<PlayTally> tallies() const = 0;
    /// A line about the state of play, such as speed and length.
    virtual QString status() const { return {}; }
    virtual PlayScene scene() const = 0;
    /// The error in a game's script that has ended the play as a crash.
    virtual std::optional<Error> fault() const { return {}; }
    /// What such a script printed in the last step, or at the start.
    virtual QStringList printed() const { return {}; }

protected:
    Play() = default;
    Play(const Play &) = default;
    Play &operator=(const Play &) = default;
};

struct PlayOptions
{
    Seed seed{};
    int mode = 0;              ///< An index into `GameInfo::playModes`.
    std::optional<Point> from; ///< Start here instead of at the level's own start.
    int score = 0;             ///< Carried over from the levels before.

    friend bool operator==(const PlayOptions &, const PlayOptions &) = default;
};

/// What a key can be bound to during play.
enum class Control : std::uint8_t { Right, Up, Left, Down, Action };

constexpr Control controlFor(Direction direction)
{
    return static_cast<Control>(direction);
}

/// Turns presses and releases into one input a step.
class KeyMapper
{
public:
    virtual ~KeyMapper() = default;

    virtual void press(Control control) = 0;
    virtual void release(Control control) = 0;
    /// The input that the keys make for the next step of `play`.
    virtual Input pending(const Play &play) const = 0;
    /// That input has been used: forget the taps that made it.
    virtual void stepTaken() = 0;
    /// Sets one of the player's own options, by its `KeyOption::key`.
    virtual void setOption(const QString &, bool) {}
};

} // namespace tw

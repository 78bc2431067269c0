#pragma once

#include "model/rules/flood.h"

namespace tw::rules {

/// Moves are these letters, in the order of `Input`: no key, and then each `Control`.
constexpr QStringView moveLetters(u".RULDA");

constexpr Input inputFor(Control control)
{
    return static_cast<Input>(static_cast<int>(control) + 1);
}

/// What may be played in a step: each of the game's keys, and on a clock also none.
std::vector<Input> legalInputs(const Game &game);

/// A tile that the rules promise can walk about, one cell a key, with nothing else changing.
struct Walker
{
    Name tile{};
    NameSet obstacles;
};

/// A walk to a cell, and then one key.
struct BigMove
{
    Place from = Place::Outside; ///< `Outside` for no walk.
    Input key = Input::None;
};

struct Estimate
{
    /// The search is told not to go on from here.
    static constexpr std::uint32_t hopeless = ~0U;

    std::uint32_t distance = 0;
    std::uint32_t group = 0; ///< The search takes turns among the groups.
};

/// A game's rules at work on one level. They keep nothing between calls that is not in the world.
/// After a call that fails, `fault` says why, and what it gave means nothing.
class Rules
{
public:
    Rules(const Level &level, Seed seed) : m_world(level, seed) {}
    virtual ~Rules() = default;
    Q_DISABLE_COPY_MOVE(Rules)

    World &world() { return m_world; }
    const std::optional<Error> &fault() const { return m_fault; }
    /// What the rules have printed since this was last asked.
    virtual QStringList takePrinted() = 0;

    virtual void start() = 0;
    virtual void step(Input input) = 0;
    virtual Problems check() = 0;
    virtual std::optional<QString> status() = 0;
    /// The values in words, by name, of the variables that are declared, are not 0, or were set by
    /// the last `start` or `step`.
    virtual std::map<QString, QString> variables() const = 0;
    /// What the rules have cost so far, in a measure that is the same on every machine.
    virtual std::int64_t work() const = 0;

    // Hints for the solver. Rules that have none give zero, false and nothing.
    virtual bool hasEstimate() const = 0;
    virtual Estimate estimate() = 0;
    /// `last` led to this state, which is only a hint where to look.
    virtual bool isHopeless(Input last) = 0;
    virtual std::optional<Walker> walker() const = 0;
    /// Adds every move that may matter, given where the walker can get to.
    virtual void offerMoves(const Flood &walk, std::vector<BigMove> &moves) = 0;

    /// The tile that the camera, the trail and `--avoid` follow.
    Name player() const { return walker() ? walker()->tile : Piles::nameOf(Role::Start); }

protected:
    World m_world;
    std::optional<Error> m_fault;
};

} // namespace tw::rules

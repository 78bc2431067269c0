#pragma once

#include "model/play/dice.h"
#include "model/play/skill.h"

namespace tw {

/// Something that a bot might do next.
struct Intent
{
    Moves moves;
    double bonus = 0; ///< Added to the worth of where it leads.
};

/// What a game tells the general bot about playing one level: what is worth trying, and what is
/// worth having. Every play that it is shown is an imagined one. Many runs share it, on any
/// threads.
class Coach
{
public:
    /// How the bot is to go about it.
    struct Manner
    {
        /// A key that is late means that the last one stays down, and not that none is pressed.
        bool holdsKeys = false;
        /// It finishes one intent before it thinks of the next, where otherwise it thinks again
        /// after each reaction time.
        bool finishesIntents = false;
        /// How much it dislikes cells that it has been to, which gets it out of dead ends.
        double curiosity = 0;
    };

    explicit Coach(Manner manner) : m_manner(manner) {}
    virtual ~Coach() = default;
    Q_DISABLE_COPY_MOVE(Coach)

    const Manner &manner() const { return m_manner; }
    /// At least one, with a move or more each. `steps` is how far the bot thinks ahead.
    virtual std::vector<Intent> intents(const Play &play, int steps, Dice &dice) const = 0;
    /// Higher is better, and 1 is about one step towards the goal. The bot itself adds winning and
    /// losing.
    virtual double worth(const Play &play, int steps) const = 0;
    /// In a game that is hectic, how many times as often as a key slips a decision is a blunder.
    virtual double pressure(const Play &) const { return 0; }

    /// What counts as getting on, so that a bot which no longer does gives up.
    virtual double progress(const Play &play) const { return worth(play, 1); }

private:
    Manner m_manner;
};

} // namespace tw

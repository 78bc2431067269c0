#pragma once

#include "model/play/play.h"

namespace tw {

enum class Skill : std::uint8_t { Novice, Average, Expert };
inline constexpr std::array allSkills{Skill::Novice, Skill::Average, Skill::Expert};

/// "novice", "average" or "expert", as on the command line.
constexpr const char *wordFor(Skill skill)
{
    constexpr std::array words{"novice", "average", "expert"};
    return words[static_cast<std::size_t>(skill)];
}

/// How a bot falls short of perfect play. docs/bots.md explains the model.
struct Temperament
{
    /// From seeing something to acting on it, and on average from one key to the next.
    Seconds reaction{};
    /// How far it thinks ahead.
    Seconds foresight{};
    /// The share of its keys that are wrong or left out.
    double slips = 0;
    /// How far off its judgement of a plan is, where 1 is about a step's worth.
    double misjudgement = 0;

    /// How many steps of `play` make up `time`: at least one.
    static int stepsIn(Seconds time, const Play &play)
    {
        // Where the game waits for each key, thinking counts in moves.
        constexpr Seconds perTurn{0.2};
        const Seconds step = play.stepTime(Input::None);
        return std::clamp(
            static_cast<int>(std::lround(time / (step == untilAKey ? perTurn : step))), 1, 200);
    }
};

constexpr Temperament temperamentOf(Skill skill)
{
    constexpr std::array<Temperament, 3> all{{{Seconds{0.36}, Seconds{0.7}, 0.03, 3},
                                              {Seconds{0.25}, Seconds{1.1}, 0.014, 1.2},
                                              {Seconds{0.15}, Seconds{1.6}, 0.002, 0.2}}};
    return all[static_cast<std::size_t>(skill)];
}

} // namespace tw

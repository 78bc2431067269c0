#pragma once

#include "model/bot/generalcoach.h"
#include "model/play/dice.h"
#include "model/play/skill.h"

namespace tw {

class Game;

/// Stands between what a bot means to press and what the game gets. Each key takes a moment, so one
/// that follows another too closely comes late; and now and then one is wrong or left out.
class Hands
{
public:
    Hands(const Game &game, const Temperament &temperament, bool holdsKeys, Seed seed)
        : m_game(game), m_temperament(temperament), m_holdsKeys(holdsKeys), m_dice(seed)
    {}

    /// The input of the next step. Of the play it uses only the length of a step and the keys.
    Input press(Input meant, const Play &play)
    {
        if (play.stepTime(Input::None) == untilAKey)
            return pressInTurn(meant, play);
        m_last = isInTime(meant, play) ? meant : m_holdsKeys ? m_last : Input::None;
        m_clock += play.stepTime(m_last);
        return m_last;
    }

    /// The time that the steps so far have taken a person, with a pause for thought where the game
    /// waits.
    Seconds clock() const { return m_clock; }

private:
    Input pressInTurn(Input meant, const Play &play)
    {
        m_clock += m_temperament.reaction;
        if (m_dice.fraction() >= m_temperament.slips)
            return meant;
        const std::vector<Input> inputs = singleKeyInputs(m_game, play);
        return inputs[m_dice.below(static_cast<int>(inputs.size()))];
    }

    bool isInTime(Input meant, const Play &play)
    {
        const bool isTap = play.stepTime(meant) == Seconds::zero();
        if (meant == Input::None || (meant == m_last && !isTap))
            return true;
        // A moving game leaves less room for a wrong key, and so players watch their fingers more.
        constexpr double care = 4;
        if (m_dice.fraction() < m_temperament.slips / care)
            return false;
        // With a finger on each key, it is the mind that sets the pace and not the hands.
        if (m_holdsKeys)
            return true;
        if (m_readyAt > m_clock + play.stepTime(Input::None))
            return false;
        constexpr double spread = 0.3;
        constexpr double repeated = 0.5;
        m_readyAt = std::max(m_readyAt, m_clock)
                    + m_temperament.reaction * std::exp(spread * m_dice.deviation())
                          * (isTap ? repeated : 1);
        return true;
    }

    const Game &m_game;
    const Temperament m_temperament;
    const bool m_holdsKeys;
    Dice m_dice;
    Input m_last = Input::None;
    Seconds m_clock{0};
    Seconds m_readyAt{0};
};

} // namespace tw

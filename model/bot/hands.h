#pragma once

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
    Input press(Input meant, const Play &play);
    /// The time that the steps so far have taken a person, with a pause for thought where the game
    /// waits.
    Seconds clock() const { return m_clock; }

private:
    Input pressInTurn(Input meant, const Play &play);
    bool isInTime(Input meant, const Play &play);

    const Game &m_game;
    const Temperament m_temperament;
    const bool m_holdsKeys;
    Dice m_dice;
    Input m_last = Input::None;
    Seconds m_clock{0};
    Seconds m_readyAt{0};
};

} // namespace tw

#pragma once

#include "model/games/snakepp/rules/play.h"

#include <bitset>

namespace tw::snakepp {

/// The game looks at the held keys on every frame, so each state that they pass through counts.
class SnakeKeys final : public KeyMapper
{
public:
    void press(Control control) override { change(control, true); }
    void release(Control control) override { change(control, false); }

    Input pending(const Play &play) const override
    {
        const Steering &snake = *play.steering();
        const Direction left = turnedLeft(snake.heading());
        const Direction right = turnedRight(snake.heading());
        std::optional<Direction> turn = snake.waitingTurn();
        for (const Held &held : m_states) {
            const bool holdsLeft = held.test(static_cast<std::size_t>(left));
            if (holdsLeft != held.test(static_cast<std::size_t>(right)))
                turn = snake.turnAfter(holdsLeft ? left : right, turn);
        }
        if (!turn || turn == snake.waitingTurn())
            return Input::None;
        return snake.turnAfter(*turn, snake.waitingTurn()) == turn ? tap(*turn) : doubleTap(*turn);
    }

    void stepTaken() override { m_states = {m_states.back()}; }

private:
    using Held = std::bitset<allDirections.size()>;

    void change(Control control, bool isDown)
    {
        if (control != Control::Action)
            m_states.push_back(
                Held(m_states.back()).set(static_cast<std::size_t>(control), isDown));
    }

    std::vector<Held> m_states{Held()}; ///< Since the last step; the last is the present one.
};

} // namespace tw::snakepp

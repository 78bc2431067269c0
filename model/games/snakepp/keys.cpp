#include "model/games/snakepp/keys.h"

#include "model/games/snakepp/rules/play.h"

namespace tw::snakepp {

void SnakeKeys::change(Control control, bool isDown)
{
    if (control != Control::Action)
        m_states.push_back(Held(m_states.back()).set(static_cast<std::size_t>(control), isDown));
}

Input SnakeKeys::pending(const Play &play) const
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

} // namespace tw::snakepp

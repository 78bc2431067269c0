#include "model/games/adders/keys.h"

#include "model/games/adders/play.h"

#include <utility>

namespace tw::adders {

void AdderKeys::press(Control control)
{
    constexpr std::size_t mostQueued = 4;
    if (control == Control::Action || m_taps.size() == mostQueued)
        return;
    const auto key = static_cast<Direction>(control);
    if (m_taps.empty() || m_taps.back() != key)
        m_taps.push_back(key);
}

Input AdderKeys::pending(const Play &play) const
{
    const Steering &snake = *play.steering();
    m_tapsUsed = 0;
    for (const Direction key : m_taps) {
        ++m_tapsUsed;
        const Direction meant = *snake.turnAfter(key, {});
        if (isHorizontal(meant) != isHorizontal(snake.heading()))
            return steer(key);
        if (m_backOnSelf && meant != snake.heading())
            return steerEvenBack(key);
    }
    return Input::None;
}

void AdderKeys::stepTaken()
{
    m_taps.erase(m_taps.begin(), m_taps.begin() + std::exchange(m_tapsUsed, 0));
}

} // namespace tw::adders

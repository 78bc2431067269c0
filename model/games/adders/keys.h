#pragma once

#include "model/games/adders/play.h"

#include <utility>

namespace tw::adders {

/// Whether the key opposite to the heading turns the snake into itself.
constexpr const char *backOnSelfOption = "backOnSelf";

/// Turns are queued, one a step, so that two quick presses make a U-turn.
class AdderKeys final : public KeyMapper
{
public:
    void press(Control control) override
    {
        constexpr std::size_t mostQueued = 4;
        if (control == Control::Action || m_taps.size() == mostQueued)
            return;
        const auto key = static_cast<Direction>(control);
        if (m_taps.empty() || m_taps.back() != key)
            m_taps.push_back(key);
    }

    void release(Control) override {}

    Input pending(const Play &play) const override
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

    void stepTaken() override
    {
        m_taps.erase(m_taps.begin(), m_taps.begin() + std::exchange(m_tapsUsed, 0));
    }

    void setOption(const QString &key, bool isOn) override
    {
        if (key == backOnSelfOption)
            m_backOnSelf = isOn;
    }

private:
    std::vector<Direction> m_taps;
    /// How many taps `pending()` went through: those that would do nothing, and the one it gave.
    mutable std::ptrdiff_t m_tapsUsed = 0;
    bool m_backOnSelf = false;
};

} // namespace tw::adders

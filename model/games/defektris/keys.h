#pragma once

#include "model/games/defektris/play.h"

#include <deque>

namespace tw::defektris {

/// Every press moves or turns once, in order. The piece falls fast for as long as Down is held.
class BlocksKeys final : public KeyMapper
{
public:
    void press(Control control) override
    {
        switch (control) {
        case Control::Left:
            m_taps.push_back(moveLeft);
            break;
        case Control::Right:
            m_taps.push_back(moveRight);
            break;
        case Control::Up:
        case Control::Action:
            m_taps.push_back(turnPiece);
            break;
        case Control::Down:
            m_tappedDown = m_tappedDown || !m_holdsDown;
            m_holdsDown = true;
            break;
        }
    }

    void release(Control control) override
    {
        if (control == Control::Down)
            m_holdsDown = false;
    }

    Input pending(const Play &) const override
    {
        if (!m_taps.empty())
            return m_taps.front();
        return m_holdsDown || m_tappedDown ? fallFast : fallSlowly;
    }

    void stepTaken() override
    {
        if (m_taps.empty())
            m_tappedDown = false;
        else
            m_taps.pop_front();
    }

private:
    std::deque<Input> m_taps;
    bool m_holdsDown = false;
    bool m_tappedDown = false; ///< So that a press shorter than a step still counts.
};

} // namespace tw::defektris

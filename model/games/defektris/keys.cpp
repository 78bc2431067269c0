#include "model/games/defektris/keys.h"

#include "model/games/defektris/play.h"

namespace tw::defektris {

void BlocksKeys::press(Control control)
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

void BlocksKeys::release(Control control)
{
    if (control == Control::Down)
        m_holdsDown = false;
}

Input BlocksKeys::pending(const Play &) const
{
    if (!m_taps.empty())
        return m_taps.front();
    return m_holdsDown || m_tappedDown ? fallFast : fallSlowly;
}

void BlocksKeys::stepTaken()
{
    if (m_taps.empty())
        m_tappedDown = false;
    else
        m_taps.pop_front();
}

} // namespace tw::defektris

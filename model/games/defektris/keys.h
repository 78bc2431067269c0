#pragma once

#include "model/play/play.h"

#include <deque>

namespace tw::defektris {

/// Every press moves or turns once, in order. The piece falls fast for as long as Down is held.
class BlocksKeys final : public KeyMapper
{
public:
    void press(Control control) override;
    void release(Control control) override;
    Input pending(const Play &play) const override;
    void stepTaken() override;

private:
    std::deque<Input> m_taps;
    bool m_holdsDown = false;
    bool m_tappedDown = false; ///< So that a press shorter than a step still counts.
};

} // namespace tw::defektris

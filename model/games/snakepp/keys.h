#pragma once

#include "model/play/play.h"

#include <bitset>

namespace tw::snakepp {

/// The game looks at the held keys on every frame, so each state that they pass through counts.
class SnakeKeys final : public KeyMapper
{
public:
    void press(Control control) override { change(control, true); }
    void release(Control control) override { change(control, false); }
    Input pending(const Play &play) const override;
    void stepTaken() override { m_states = {m_states.back()}; }

private:
    using Held = std::bitset<allDirections.size()>;
    void change(Control control, bool isDown);

    std::vector<Held> m_states{Held()}; ///< Since the last step; the last is the present one.
};

} // namespace tw::snakepp

#pragma once

#include "model/play/play.h"

namespace tw::adders {

/// Whether the key opposite to the heading turns the snake into itself.
constexpr const char *backOnSelfOption = "backOnSelf";

/// Turns are queued, one a step, so that two quick presses make a U-turn.
class AdderKeys final : public KeyMapper
{
public:
    void press(Control control) override;
    void release(Control) override {}
    Input pending(const Play &play) const override;
    void stepTaken() override;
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

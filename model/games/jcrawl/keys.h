#pragma once

#include "model/games/jcrawl/play.h"

namespace tw::jcrawl {

/// Any keys may be held together. One that is tapped between two ticks is held for the second.
class CrawlKeys final : public KeyMapper
{
public:
    void press(Control control) override
    {
        m_held |= bitOf(control);
        m_tapped |= bitOf(control);
    }
    void release(Control control) override { m_held &= ~bitOf(control); }
    Input pending(const Play &) const override { return static_cast<Input>(m_held | m_tapped); }
    void stepTaken() override { m_tapped = 0; }

private:
    static unsigned bitOf(Control control)
    {
        return static_cast<unsigned>(holding(Input::None, control));
    }

    unsigned m_held = 0;
    unsigned m_tapped = 0;
};

/// Nearly five days of play.
constexpr int mostTicks = 10'000'000;

/// Reads "KEYS:TICKS,KEYS:TICKS" into one input for each tick.
Result<Moves> parseHeldKeys(const QString &text);
QString heldKeysText(const Moves &moves);

} // namespace tw::jcrawl

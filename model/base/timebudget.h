#pragma once

#include <chrono>

namespace tw {

/// An amount of one thread's processor time. A pause or a busy machine uses none of it, so neither
/// can change what is found within it. Ask it only on the thread that made it.
class TimeBudget
{
public:
    using Duration = std::chrono::duration<double>;

    explicit TimeBudget(Duration limit);

    void extend(Duration more) { m_limit += more; }
    bool isSpent();

private:
    Duration m_limit;
    Duration m_startOnProcessor;
    // What had been used at the last look at the processor's clock, and when that was.
    Duration m_used{0};
    std::chrono::steady_clock::time_point m_lastLook = std::chrono::steady_clock::now();
};

} // namespace tw

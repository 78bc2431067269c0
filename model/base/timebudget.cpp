#include "model/base/timebudget.h"

#include <ctime>

namespace tw {

namespace {

TimeBudget::Duration processorTimeOfThisThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace

TimeBudget::TimeBudget(Duration limit)
    : m_limit(limit), m_startOnProcessor(processorTimeOfThisThread())
{}

bool TimeBudget::isSpent()
{
    // The processor's clock is slow to read, and never runs faster than the wall's.
    const auto now = std::chrono::steady_clock::now();
    if (m_used + (now - m_lastLook) < m_limit)
        return false;
    m_lastLook = now;
    m_used = processorTimeOfThisThread() - m_startOnProcessor;
    return m_used >= m_limit;
}

} // namespace tw

#pragma once

#include "model/base/timebudget.h"
#include "model/play/solution.h"

namespace tw::snakepp::solver {

enum class Limit : std::uint8_t { None, Time, Memory, Stop };

/// The limits of one run of the solver. Every loop that can be long asks it whether to go on.
class Budget
{
public:
    explicit Budget(const SolveOptions &options) : m_options(options) {}

    /// Cheap enough to call for each small piece of work: it reads the clock only now and then.
    bool tick() { return ++m_ticks % ticksPerLook == 0 ? isLeft() : m_reached == Limit::None; }

    bool isLeft()
    {
        if (m_options.stop.stop_requested())
            m_reached = Limit::Stop;
        else if (m_reached == Limit::None && m_time.isSpent())
            m_reached = Limit::Time;
        return m_reached == Limit::None;
    }

    /// Whether `bytes` can be used on top of what is held. If so, they count towards the peak.
    bool fits(std::int64_t bytes)
    {
        if (bytes > freeBytes())
            return false;
        m_peak = std::max(m_peak, m_held + bytes);
        return true;
    }

    /// As `fits`, but the run is over if they do not.
    bool needs(std::int64_t bytes)
    {
        if (m_reached == Limit::None && !fits(bytes))
            m_reached = Limit::Memory;
        return m_reached == Limit::None;
    }

    /// As `needs`, for memory that is kept to the end of the run.
    bool holds(std::int64_t bytes)
    {
        if (!needs(bytes))
            return false;
        m_held += bytes;
        return true;
    }

    std::int64_t freeBytes() const { return m_options.memoryLimit - m_held; }
    std::int64_t peakBytes() const { return m_peak; }
    Limit reached() const { return m_reached; }

private:
    static constexpr unsigned ticksPerLook = 256;

    const SolveOptions &m_options;
    TimeBudget m_time{m_options.timeLimit};
    unsigned m_ticks = 0;
    std::int64_t m_held = 0;
    std::int64_t m_peak = 0;
    Limit m_reached = Limit::None;
};

} // namespace tw::snakepp::solver

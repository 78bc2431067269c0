#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <array>

namespace tw {

template<typename Work>
double milliseconds(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The two take turns, so that a slow spell of the machine falls on both.
template<typename First, typename Second>
std::pair<double, double> medians(First first, Second second)
{
    constexpr std::size_t runs = 11;
    std::array<double, runs> firsts{};
    std::array<double, runs> seconds{};
    for (std::size_t i = 0; i < runs; ++i) {
        firsts[i] = milliseconds(first);
        seconds[i] = milliseconds(second);
    }
    std::ranges::sort(firsts);
    std::ranges::sort(seconds);
    return {firsts[runs / 2], seconds[runs / 2]};
}

} // namespace tw

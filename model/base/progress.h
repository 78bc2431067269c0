#pragma once

#include <atomic>

namespace tw {

/// How far some work has come. Any thread may count and read.
struct Progress
{
    std::atomic<int> done = 0;
    std::atomic<int> total = 0; ///< Zero until it is known.
};

} // namespace tw

#pragma once

#include "model/base/result.h"
#include "model/level/level.h"

#include <list>
#include <mutex>
#include <unordered_map>

namespace tw {

/// A level as its files were decoded, or why they could not be.
using DecodedLevel = std::shared_ptr<const Result<Level>>;

/// Keeps the levels that were used last alive, within a number of bytes. Any thread may use it.
class LevelCache
{
public:
    explicit LevelCache(std::int64_t budget) : m_budget(budget) {}

    /// The one that every `LevelRef` uses.
    static LevelCache &shared();

    /// Before a level is decoded: lets go of one that is larger than the budget, so that going
    /// through a bank of such levels takes the memory of one.
    void makeRoom();
    /// Makes `level` the last to go. It stays for now even if it is larger than the budget.
    void touch(const DecodedLevel &level);
    void forget(const DecodedLevel &level);

private:
    using Order = std::list<DecodedLevel>;

    void drop(Order::iterator place);

    const std::int64_t m_budget;
    std::mutex m_mutex;
    std::int64_t m_bytes = 0;
    Order m_order; ///< The next to go first.
    std::unordered_map<const Result<Level> *, Order::iterator> m_places;
};

} // namespace tw

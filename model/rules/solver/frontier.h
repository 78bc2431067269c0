#pragma once

#include "model/rules/solver/statetable.h"

#include <unordered_map>

namespace tw::rules {

/// The states that are still to be looked at. The groups take turns to give their best, so that a
/// dead end which looks promising holds up only its own group.
class Frontier
{
public:
    struct Entry
    {
        std::uint32_t priority = 0; ///< The lowest is the best.
        NodeId id = NodeId::None;
    };

    void push(std::uint32_t group, Entry entry);
    std::optional<Entry> pop();
    std::int64_t bytes() const { return m_bytes; }

private:
    using Heap = std::vector<std::uint64_t>;

    std::unordered_map<std::uint32_t, Heap> m_heaps;
    std::vector<Heap *> m_filled;
    std::size_t m_turn = 0;
    std::int64_t m_bytes = 0;
};

} // namespace tw::rules

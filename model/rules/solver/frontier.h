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

    void push(std::uint32_t group, Entry entry)
    {
        constexpr std::uint32_t mostGroups = 65521;
        Heap &heap = m_heaps[group % mostGroups];
        if (heap.empty())
            m_filled.push_back(&heap);
        const std::size_t room = heap.capacity();
        heap.push_back(std::uint64_t{entry.priority} << 32U | static_cast<std::uint32_t>(entry.id));
        m_bytes += static_cast<std::int64_t>((heap.capacity() - room) * sizeof heap.front());
        std::ranges::push_heap(heap, std::greater());
    }

    std::optional<Entry> pop()
    {
        if (m_filled.empty())
            return {};
        m_turn = m_turn + 1 < m_filled.size() ? m_turn + 1 : 0;
        Heap &heap = *m_filled[m_turn];
        const std::uint64_t best = heap.front();
        std::ranges::pop_heap(heap, std::greater());
        heap.pop_back();
        if (heap.empty()) {
            m_filled[m_turn] = m_filled.back();
            m_filled.pop_back();
        }
        return Entry{static_cast<std::uint32_t>(best >> 32U), static_cast<NodeId>(best)};
    }

    std::int64_t bytes() const { return m_bytes; }

private:
    using Heap = std::vector<std::uint64_t>;

    std::unordered_map<std::uint32_t, Heap> m_heaps;
    std::vector<Heap *> m_filled;
    std::size_t m_turn = 0;
    std::int64_t m_bytes = 0;
};

} // namespace tw::rules

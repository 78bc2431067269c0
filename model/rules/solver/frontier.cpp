#include "model/rules/solver/frontier.h"

namespace tw::rules {

void Frontier::push(std::uint32_t group, Entry entry)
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

std::optional<Frontier::Entry> Frontier::pop()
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

} // namespace tw::rules

#include "model/rules/solver/statetable.h"

#include <QHashFunctions>

namespace tw::rules {

void Node::setMove(BigMove move)
{
    from = static_cast<std::uint32_t>(move.from) & 0xffffffU;
    key = static_cast<std::uint8_t>(move.key);
}

StateTable::StateTable() : m_slots(1024), m_blocks(1, std::vector<std::uint8_t>(blockBytes)) {}

std::int64_t StateTable::peakBytes() const
{
    // While the slots are doubled, the old ones are still there.
    return m_blockTotal + std::ssize(m_slots) * std::int64_t{sizeof(Slot)} * (isCrowded() ? 3 : 1);
}

void StateTable::grow()
{
    const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2));
    const std::size_t mask = m_slots.size() - 1;
    for (const Slot slot : old) {
        if (slot.id == NodeId::None)
            continue;
        std::size_t at = slot.hash & mask;
        while (m_slots[at].id != NodeId::None)
            at = (at + 1) & mask;
        m_slots[at] = slot;
    }
}

NodeId StateTable::store(State state)
{
    const std::size_t size =
        (sizeof(Node) + state.size() + alignof(Node) - 1) / alignof(Node) * alignof(Node);
    if (m_usedOfLast + size > blockBytes) {
        m_blockTotal += std::ssize(m_blocks.emplace_back(std::max(size, blockBytes)));
        m_usedOfLast = 0;
    }
    const auto id =
        static_cast<NodeId>(((m_blocks.size() - 1) * blockBytes + m_usedOfLast) / alignof(Node));
    m_usedOfLast += size;
    new (bytesAt(id)) Node{.length = static_cast<std::uint32_t>(state.size())};
    std::ranges::copy(state, bytesAt(id) + sizeof(Node));
    ++m_count;
    return id;
}

std::pair<NodeId, bool> StateTable::insert(State state)
{
    if (isCrowded())
        grow();
    const auto hash = static_cast<std::uint32_t>(qHashBits(state.data(), state.size(), 0));
    const std::size_t mask = m_slots.size() - 1;
    std::size_t at = hash & mask;
    for (; m_slots[at].id != NodeId::None; at = (at + 1) & mask) {
        if (m_slots[at].hash == hash && std::ranges::equal(this->state(m_slots[at].id), state))
            return {m_slots[at].id, false};
    }
    m_slots[at] = {hash, store(state)};
    return {m_slots[at].id, true};
}

} // namespace tw::rules

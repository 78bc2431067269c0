#pragma once

#include "model/rules/rules.h"

#include <QHashFunctions>

namespace tw::rules {

/// Where a node lies in its table. Later nodes have higher numbers.
enum class NodeId : std::uint32_t { None = 0 };

/// How the search came to a state. The state's bytes follow it in memory.
struct Node
{
    NodeId parent = NodeId::None;
    std::uint32_t cost = 0;
    std::uint32_t from : 24 = 0;
    std::uint32_t key : 8 = 0;
    std::uint32_t length = 0;

    BigMove move() const { return {static_cast<Place>(from), static_cast<Input>(key)}; }
    void setMove(BigMove move)
    {
        from = static_cast<std::uint32_t>(move.from) & 0xffffffU;
        key = static_cast<std::uint8_t>(move.key);
    }
};

/// Every state that a search has met, kept whole, so that two are never mistaken for each other.
class StateTable
{
public:
    StateTable() : m_slots(1024), m_blocks(1, std::vector<std::uint8_t>(blockBytes)) {}

    /// The state's node, and whether it is new.
    std::pair<NodeId, bool> insert(State state)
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

    Node &node(NodeId id) { return *std::launder(reinterpret_cast<Node *>(bytesAt(id))); }
    State state(NodeId id) { return {bytesAt(id) + sizeof(Node), node(id).length}; }

    std::int64_t count() const { return m_count; }

    /// The most that it holds at any moment of the next `insert`.
    std::int64_t peakBytes() const
    {
        // While the slots are doubled, the old ones are still there.
        return m_blockTotal
               + std::ssize(m_slots) * std::int64_t{sizeof(Slot)} * (isCrowded() ? 3 : 1);
    }

private:
    static constexpr std::size_t blockBytes = 1U << 16U;

    struct Slot
    {
        std::uint32_t hash = 0;
        NodeId id = NodeId::None;
    };

    std::uint8_t *bytesAt(NodeId id)
    {
        const std::size_t offset = static_cast<std::size_t>(id) * alignof(Node);
        return m_blocks[offset / blockBytes].data() + offset % blockBytes;
    }
    bool isCrowded() const { return m_count * 3 >= std::ssize(m_slots) * 2; }

    void grow()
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

    NodeId store(State state)
    {
        const std::size_t size =
            (sizeof(Node) + state.size() + alignof(Node) - 1) / alignof(Node) * alignof(Node);
        if (m_usedOfLast + size > blockBytes) {
            m_blockTotal += std::ssize(m_blocks.emplace_back(std::max(size, blockBytes)));
            m_usedOfLast = 0;
        }
        const auto id = static_cast<NodeId>(((m_blocks.size() - 1) * blockBytes + m_usedOfLast)
                                            / alignof(Node));
        m_usedOfLast += size;
        new (bytesAt(id)) Node{.length = static_cast<std::uint32_t>(state.size())};
        std::ranges::copy(state, bytesAt(id) + sizeof(Node));
        ++m_count;
        return id;
    }

    std::vector<Slot> m_slots;
    /// A state that is longer than a block has a longer one to itself.
    std::vector<std::vector<std::uint8_t>> m_blocks;
    std::size_t m_usedOfLast = alignof(Node);
    std::int64_t m_blockTotal = blockBytes;
    std::int64_t m_count = 0;
};

} // namespace tw::rules

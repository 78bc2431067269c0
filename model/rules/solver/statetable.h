#pragma once

#include "model/rules/rules.h"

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
    void setMove(BigMove move);
};

/// Every state that a search has met, kept whole, so that two are never mistaken for each other.
class StateTable
{
public:
    StateTable();

    /// The state's node, and whether it is new.
    std::pair<NodeId, bool> insert(State state);
    Node &node(NodeId id) { return *std::launder(reinterpret_cast<Node *>(bytesAt(id))); }
    State state(NodeId id) { return {bytesAt(id) + sizeof(Node), node(id).length}; }

    std::int64_t count() const { return m_count; }
    /// The most that it holds at any moment of the next `insert`.
    std::int64_t peakBytes() const;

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
    void grow();
    NodeId store(State state);

    std::vector<Slot> m_slots;
    /// A state that is longer than a block has a longer one to itself.
    std::vector<std::vector<std::uint8_t>> m_blocks;
    std::size_t m_usedOfLast = alignof(Node);
    std::int64_t m_blockTotal = blockBytes;
    std::int64_t m_count = 0;
};

} // namespace tw::rules

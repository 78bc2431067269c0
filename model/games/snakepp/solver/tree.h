#pragma once

#include "model/games/snakepp/solver/distances.h"

#include <queue>

#include <unordered_set>

namespace tw::snakepp::solver {

using NodeId = std::uint32_t;
/// The root is nobody's last mark or meal, so it also stands for "none".
constexpr NodeId rootNode = 0;

/// The heading with which the snake leaves each cell that it enters on its way to an End.
using Headings = std::vector<Direction>;

enum class Taps : std::uint8_t { SingleOnly, DoubleToo };

/// How much of the game a search minds. Whatever it leaves out is in the snake's favour.
struct Rules
{
    Taps taps = Taps::DoubleToo;
    bool mindsSpeed = true;
    bool mindsLength = true;
    /// The cells in which the body is in the way. Without a list, all.
    std::optional<std::unordered_set<Place>> watched;
};

/// The snake just after entering a cell. Its body is this node and its nearest ancestors.
/// The moves that it stands still for after a Length Down offer no choice, and have no nodes.
struct Node
{
    Stance stance;
    Point head; ///< In the snake's own coordinates, which do not wrap.
    NodeId parent = rootNode;
    NodeId jump = rootNode; ///< A far ancestor, placed so that any is found in log(depth) hops.
    NodeId mark = rootNode; ///< The latest in a watched cell or, without a list, a narrow one.
    NodeId meal = rootNode; ///< The latest that used a tile up.
    int depth = 0;
    int size = 1;
    int fullSize = 1; ///< With the growth still to come.
    int speed = 0;    ///< The largest int once there are too few Speed Downs to stop it.
    Cost cost = 0;
    std::uint8_t run = 0; ///< Cells since the last turn, counted as far as it makes one tight.
};

/// The plays that a search has tried, and the rules that make one from another.
class Tree
{
public:
    struct Child
    {
        Node node;
        Cost toGo = 0;
    };

    Tree(const Board &board, const Distances &distances, Rules rules);

    const Node &operator[](NodeId id) const { return m_nodes[id]; }
    const Rules &rules() const { return m_rules; }
    /// Whether the snake's next move takes it into an End.
    bool wins(NodeId id) const;
    /// The ways to survive the next move that may still lead to an End. Valid until called again.
    std::span<const Child> children(NodeId id);
    /// Keeps a child. Only then are its `mark` and `meal` of use.
    NodeId add(const Node &node);

    /// The tiles that are used up, as far as they can still matter.
    Key mealsKey(const Node &node) const;
    /// Whether the head entered the body, as it can in a cell that is not watched.
    bool crossesItself(NodeId id) const;
    const Node &tailOf(const Node &node) const;
    Headings headingsTo(NodeId id) const;
    std::int64_t bytes() const { return m_nodes.bytes(); }

private:
    std::optional<Node> advanced(NodeId id) const;
    bool matters(Tile tile, const Node &node) const;
    bool isUsed(Place place, NodeId meal) const;
    void eat(Tile tile, Node &node) const;
    int unlessSafe(int speed) const;
    int bodyIndexAt(const Node &node, Place place, Point point) const;
    int bodyIndexAt(const Node &node, Point point) const;
    bool isBlockedBeside(const Node &node, const Node &moved, Direction side) const;
    std::optional<Child> steered(const Node &node, Node moved, Direction heading) const;

    const Board &m_board;
    const Distances &m_distances;
    Rules m_rules;
    Pages<Node> m_nodes;
    std::array<Child, 3> m_children;
};

/// Nodes that wait to be expanded: the lowest rank first, and among equals the newest.
class Frontier
{
public:
    bool isEmpty() const { return m_heap.empty(); }
    void push(Cost rank, NodeId id) { m_heap.push(std::uint64_t{rank} << 32U | ~id); }
    NodeId pop()
    {
        const auto id = ~static_cast<NodeId>(m_heap.top());
        m_heap.pop();
        return id;
    }
    std::int64_t bytes() const { return std::ssize(m_heap) * std::int64_t{sizeof(std::uint64_t)}; }

private:
    std::priority_queue<std::uint64_t, std::deque<std::uint64_t>, std::greater<>> m_heap;
};

/// Leaning a little towards the goal saves trying every route of nearly the same cost.
constexpr Cost carefulRank(Cost soFar, Cost toGo)
{
    return soFar + toGo + toGo / 4;
}

/// All of a node but its body, its meals and its looks.
Key keyOf(const Node &node);

} // namespace tw::snakepp::solver

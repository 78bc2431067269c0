#pragma once

#include "model/games/snakepp/solver/tree.h"

namespace tw::snakepp::solver {

/// Looks for a win under the full rules, and proves nothing by failing.
///
/// There are far too many shapes of body to try them all, so snakes that are alike count as one.
/// A snake that is like an earlier one drops to the next tier, which tells more of them
/// apart. The first tier settles most levels; the others take turns with it, and find
/// the detours that fetch a tile or let a tail get out of the way.
class Finder
{
public:
    Finder(const Board &board, const Distances &distances, Taps taps)
        : m_distances(distances), m_tree(board, distances, {.taps = taps})
    {
        m_frontiers[ByHead].push(0, rootNode);
    }

    bool hasWork() const { return !std::ranges::all_of(m_frontiers, &Frontier::isEmpty); }

    /// Expands one node. Gives the way to an End once there is one.
    std::optional<Headings> step()
    {
        const Tier tier = nextTier();
        const NodeId id = m_frontiers[tier].pop();
        if (m_tree.wins(id))
            return m_tree.headingsTo(id);
        if (tier != ByChance && !m_expanded.insert(keyIn(tier, m_tree[id]))) {
            enqueue(id, static_cast<Tier>(tier + 1));
            return {};
        }
        for (const Tree::Child &child : m_tree.children(id))
            enqueue(m_tree.add(child.node), ByHead);
        return {};
    }

    std::int64_t bytes() const
    {
        std::int64_t total = m_tree.bytes() + m_expanded.bytes();
        for (const Frontier &frontier : m_frontiers)
            total += frontier.bytes();
        return total;
    }

private:
    enum Tier : std::uint8_t { ByHead, ByMeals, ByDoor, ByTail, ByChance, TierCount };

    Tier nextTier()
    {
        // The first tier makes the neatest routes, so it has a head start.
        constexpr std::int64_t headStart = 20'000;
        constexpr std::array rota{ByHead, ByMeals, ByDoor, ByTail,
                                  ByHead, ByMeals, ByDoor, ByChance};
        ++m_steps;
        const Tier due = m_steps < headStart ? ByHead : rota[m_steps % rota.size()];
        if (!m_frontiers[due].isEmpty())
            return due;
        const auto first = std::ranges::find(m_frontiers, false, &Frontier::isEmpty);
        return static_cast<Tier>(first - m_frontiers.begin());
    }

    Key keyIn(Tier tier, const Node &node) const
    {
        const Key key = keyOf(node);
        if (tier == ByHead)
            return key.with(tier, node.run);
        if (tier == ByMeals)
            return key.with(tier, node.run == 0 ? 0 : 1) + m_tree.mealsKey(node);
        if (tier
            == ByDoor) // How long ago it came through a narrow place, while it still blocks it.
            return key.with(tier, std::min(node.depth - m_tree[node.mark].depth, node.size));
        return key.with(tier, m_tree.tailOf(node).stance.place) + m_tree.mealsKey(node);
    }

    void enqueue(NodeId id, Tier first)
    {
        const Node &node = m_tree[id];
        Tier tier = first;
        while (tier != ByChance && m_expanded.contains(keyIn(tier, node)))
            tier = static_cast<Tier>(tier + 1);
        const Cost toGo = m_distances.from(node.stance).value_or(0);
        const Cost rank = tier <= ByMeals    ? carefulRank(node.cost, toGo)
                          : tier == ByChance ? static_cast<Cost>(mixedBits(id))
                                             : node.cost / 4 + toGo;
        m_frontiers[tier].push(rank, id);
    }

    const Distances &m_distances;
    Tree m_tree;
    std::array<Frontier, TierCount> m_frontiers;
    KeySet m_expanded;
    std::int64_t m_steps = 0;
};

} // namespace tw::snakepp::solver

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
    Finder(const Board &board, const Distances &distances, Taps taps);

    bool hasWork() const;
    /// Expands one node. Gives the way to an End once there is one.
    std::optional<Headings> step();
    std::int64_t bytes() const;

private:
    enum Tier : std::uint8_t { ByHead, ByMeals, ByDoor, ByTail, ByChance, TierCount };

    Tier nextTier();
    Key keyIn(Tier tier, const Node &node) const;
    void enqueue(NodeId id, Tier first);

    const Distances &m_distances;
    Tree m_tree;
    std::array<Frontier, TierCount> m_frontiers;
    KeySet m_expanded;
    std::int64_t m_steps = 0;
};

} // namespace tw::snakepp::solver

#include "model/games/snakepp/solver/finder.h"

namespace tw::snakepp::solver {

Finder::Finder(const Board &board, const Distances &distances, Taps taps)
    : m_distances(distances), m_tree(board, distances, {.taps = taps})
{
    m_frontiers[ByHead].push(0, rootNode);
}

bool Finder::hasWork() const
{
    return !std::ranges::all_of(m_frontiers, &Frontier::isEmpty);
}

std::optional<Headings> Finder::step()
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

std::int64_t Finder::bytes() const
{
    std::int64_t total = m_tree.bytes() + m_expanded.bytes();
    for (const Frontier &frontier : m_frontiers)
        total += frontier.bytes();
    return total;
}

Finder::Tier Finder::nextTier()
{
    // The first tier makes the neatest routes, so it has a head start.
    constexpr std::int64_t headStart = 20'000;
    constexpr std::array rota{ByHead, ByMeals, ByDoor, ByTail, ByHead, ByMeals, ByDoor, ByChance};
    ++m_steps;
    const Tier due = m_steps < headStart ? ByHead : rota[m_steps % rota.size()];
    if (!m_frontiers[due].isEmpty())
        return due;
    const auto first = std::ranges::find(m_frontiers, false, &Frontier::isEmpty);
    return static_cast<Tier>(first - m_frontiers.begin());
}

Key Finder::keyIn(Tier tier, const Node &node) const
{
    const Key key = keyOf(node);
    if (tier == ByHead)
        return key.with(tier, node.run);
    if (tier == ByMeals)
        return key.with(tier, node.run == 0 ? 0 : 1) + m_tree.mealsKey(node);
    if (tier == ByDoor) // How long ago it came through a narrow place, while it still blocks it.
        return key.with(tier, std::min(node.depth - m_tree[node.mark].depth, node.size));
    return key.with(tier, m_tree.tailOf(node).stance.place) + m_tree.mealsKey(node);
}

void Finder::enqueue(NodeId id, Tier first)
{
    const Node &node = m_tree[id];
    Tier tier = first;
    while (tier != ByChance && m_expanded.contains(keyIn(tier, node)))
        tier = static_cast<Tier>(tier + 1);
    const Cost toGo = m_distances.from(node.stance).value_or(0);
    const Cost rank = tier <= ByMeals    ? carefulRank(node.cost, toGo)
                      : tier == ByChance ? static_cast<Cost>(Key::scrambled(id))
                                         : node.cost / 4 + toGo;
    m_frontiers[tier].push(rank, id);
}

} // namespace tw::snakepp::solver

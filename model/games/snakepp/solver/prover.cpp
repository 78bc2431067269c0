#include "model/games/snakepp/solver/prover.h"

namespace tw::snakepp::solver {

Prover::Prover(const Board &board, const Distances &distances, Taps taps)
    : m_board(board), m_distances(distances), m_horizon(board)
{
    startRound({.taps = taps,
                .mindsSpeed = false,
                .mindsLength = false,
                .watched = std::unordered_set<Place>()});
}

void Prover::startRound(Rules rules)
{
    m_round.reset();
    m_round = std::make_unique<Round>(Round{Tree(m_board, m_distances, std::move(rules))});
    m_round->frontier.push(0, rootNode);
}

std::optional<Headings> Prover::step()
{
    auto &[tree, frontier, expanded] = *m_round;
    const NodeId id = frontier.pop();
    if (tree.wins(id)) {
        m_winner = id;
        return tree.headingsTo(id);
    }
    if (!expanded.insert(stateKey(tree[id])))
        return {};
    for (const Tree::Child &child : tree.children(id))
        frontier.push(carefulRank(child.node.cost, child.toGo), tree.add(child.node));
    return {};
}

/// The youngest first.
void Prover::listWatchedParts(const Node &node)
{
    const Tree &tree = m_round->tree;
    m_parts.clear();
    for (const Node *part = &tree[node.mark]; node.depth - part->depth < node.size;
         part = &tree[tree[part->parent].mark]) {
        if (part->depth > 0 || tree.rules().watched->contains(m_board.start()))
            m_parts.push_back({part->head - node.head, node.depth - part->depth});
        if (part->depth == 0)
            break;
    }
}

/// Everything that the snake's future depends on under the present rules. A cell of the body is
/// left when its age reaches the full size, so the present size need not be known.
Key Prover::stateKey(const Node &node)
{
    const Tree &tree = m_round->tree;
    const bool canGrow = tree.rules().mindsLength && m_board.count(Tile::LengthUp) > 0;
    const std::optional<int> lifetime = canGrow ? std::nullopt : std::optional(node.fullSize);
    listWatchedParts(node);
    const std::optional<int> oldest =
        m_parts.empty()
            ? std::nullopt
            : m_horizon.oldestMet(node.stance.place, node.stance.heading, m_parts, lifetime);
    Key key = keyOf(node);
    for (const auto &[away, age] : m_parts) {
        const bool isNear =
            canGrow || std::abs(away.x) + std::abs(away.y) <= node.fullSize - age + 1;
        if (isNear && age <= oldest.value_or(age))
            key = key.with(away.x, away.y).with(age, 0);
    }
    return key + tree.mealsKey(node);
}

/// The narrow cells in which the last win passes through its own body.
std::vector<Place> Prover::crossings() const
{
    const Tree &tree = m_round->tree;
    std::vector<Place> places;
    for (NodeId id = m_winner; id != rootNode; id = tree[id].parent) {
        if (m_board.isNarrow(tree[id].stance.place) && tree.crossesItself(id))
            places.push_back(tree[id].stance.place);
    }
    return places;
}

/// In a room the next win would only cross itself a cell further on, so the neighbours go too.
void Prover::watchAround(Place place, std::unordered_set<Place> &watched) const
{
    if (!watched.insert(place).second || m_board.isNarrow(place))
        return;
    for (const Direction side : allDirections)
        watched.insert(m_board.next(place, side));
}

void Prover::learnFrom(const Attempt &failure)
{
    Rules rules = m_round->tree.rules();
    const std::size_t watchedBefore = rules.watched->size();
    const auto watchesMore = [&] { return rules.watched->size() > watchedBefore; };
    if (failure.death == Death::Stopped) {
        rules.mindsSpeed = true;
    } else if (failure.death == Death::Shrank) {
        rules.mindsLength = true;
    } else {
        // Narrow cells come first: they are cheap to watch, and the likeliest to stop the snake.
        for (const Place place : crossings())
            rules.watched->insert(place);
        if (!watchesMore()) {
            for (const Point point : failure.inTheWay)
                watchAround(m_board.placeOf(point), *rules.watched);
        }
        // The cells were watched already, so the real body was longer than the one assumed.
        rules.mindsLength = rules.mindsLength || !watchesMore();
    }
    startRound(std::move(rules));
}

std::int64_t Prover::bytes() const
{
    return m_round->tree.bytes() + m_round->frontier.bytes() + m_round->expanded.bytes();
}

} // namespace tw::snakepp::solver

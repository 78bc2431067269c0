#include "model/games/snakepp/solver/tree.h"

namespace tw::snakepp::solver {
namespace {

/// On top of `turnCost`, by the straight cells before the turn: people need time between keys.
constexpr std::array<Cost, 3> hurryCosts{16, 3, 0};
constexpr std::uint8_t easyRun = hurryCosts.size() - 1;
constexpr Cost doubleTapCost = 60;
/// Stands in `mark` and `meal` for a child's own id, which it does not have yet.
constexpr NodeId itself = std::numeric_limits<NodeId>::max();
constexpr int notInBody = std::numeric_limits<int>::max();
/// No level has the tiles, nor any search the moves, to tell a larger number from this one.
constexpr int endless = 1 << 30;
constexpr int safeSpeed = std::numeric_limits<int>::max();

} // namespace

Key keyOf(const Node &node)
{
    const Stance &stance = node.stance;
    const unsigned state = static_cast<unsigned>(stance.heading) | (stance.isOn ? 4U : 0U)
                           | stance.apples << 3U | stance.appleBits << 5U;
    return Key{}.with(stance.place, state).with(node.fullSize, node.speed);
}

Tree::Tree(const Board &board, const Distances &distances, Rules rules)
    : m_board(board), m_distances(distances), m_rules(std::move(rules))
{
    const Setup &setup = board.setup();
    const int fullSize = std::clamp(setup.length, 1, endless) + 1;
    const int leastSize = std::max(2, fullSize - growthStep * board.count(Tile::LengthDown));
    const int speed = std::clamp(setup.speed, -endless, endless);
    m_nodes.append({.stance = {board.start(), setup.start.heading},
                    .head = setup.start.at,
                    .fullSize = m_rules.mindsLength ? fullSize : leastSize,
                    .speed = m_rules.mindsSpeed ? unlessSafe(speed) : safeSpeed,
                    .run = easyRun});
}

bool Tree::wins(NodeId id) const
{
    const Stance &stance = m_nodes[id].stance;
    return m_board.tile(m_board.next(stance.place, stance.heading)) == Tile::End;
}

std::span<const Tree::Child> Tree::children(NodeId id)
{
    const std::optional<Node> moved = advanced(id);
    if (!moved)
        return {};
    const Node &node = m_nodes[id];
    const Direction ahead = node.stance.heading;
    std::size_t count = 0;
    for (const Direction heading : {turnedLeft(ahead), turnedRight(ahead), ahead}) {
        if (const std::optional<Child> child = steered(node, *moved, heading))
            m_children[count++] = *child;
    }
    return {m_children.data(), count};
}

NodeId Tree::add(const Node &node)
{
    const auto id = static_cast<NodeId>(m_nodes.size());
    Node kept = node;
    kept.mark = node.mark == itself ? id : node.mark;
    kept.meal = node.meal == itself ? id : node.meal;
    m_nodes.append(kept);
    return id;
}

/// The snake one cell on, before it is steered; nothing if the tile there kills it.
std::optional<Node> Tree::advanced(NodeId id) const
{
    const Node &node = m_nodes[id];
    const Node &far = m_nodes[node.jump];
    const Place place = m_board.next(node.stance.place, node.stance.heading);
    Node moved = node;
    moved.stance.place = place;
    moved.head = node.head + offset(node.stance.heading);
    moved.parent = id;
    moved.jump = node.depth - far.depth == far.depth - m_nodes[far.jump].depth ? far.jump : id;
    moved.depth = node.depth + 1;
    moved.size = std::min(node.size + 1, node.fullSize);
    moved.cost += stepCost;
    if (m_rules.watched ? m_rules.watched->contains(place) : m_board.isNarrow(place))
        moved.mark = itself;

    const Tile tile = m_board.tile(place);
    if (tile == Tile::Switch)
        moved.stance.isOn = !node.stance.isOn;
    if (!matters(tile, node) || isUsed(place, node.meal))
        return moved;
    eat(tile, moved);
    if (moved.fullSize <= 1 || (tile == Tile::SpeedDown && moved.speed <= 0))
        return {};
    return moved;
}

bool Tree::matters(Tile tile, const Node &node) const
{
    switch (tile) {
    case Tile::SpeedUp:
    case Tile::SpeedDown:
        return node.speed != safeSpeed;
    case Tile::LengthUp:
    case Tile::LengthDown:
        return m_rules.mindsLength;
    case Tile::Apple:
        return node.stance.apples < m_board.applesWanted();
    default:
        return false;
    }
}

bool Tree::isUsed(Place place, NodeId meal) const
{
    while (meal != rootNode && m_nodes[meal].stance.place != place)
        meal = m_nodes[m_nodes[meal].parent].meal;
    return meal != rootNode;
}

void Tree::eat(Tile tile, Node &node) const
{
    node.meal = itself;
    if (tile == Tile::Apple)
        node.stance = withApple(node.stance, m_board);
    else if (tile == Tile::SpeedUp || tile == Tile::SpeedDown)
        node.speed = unlessSafe(node.speed + (tile == Tile::SpeedUp ? speedStep : -speedStep));
    else
        node.fullSize += tile == Tile::LengthUp ? growthStep : -growthStep;
}

int Tree::unlessSafe(int speed) const
{
    const int slowdowns = m_board.count(Tile::SpeedDown);
    return slowdowns == 0 || speed > speedStep * slowdowns ? safeSpeed : speed;
}

/// How many cells behind the head the body covers `point`, which lies on `place`.
int Tree::bodyIndexAt(const Node &node, Place place, Point point) const
{
    return m_rules.watched && !m_rules.watched->contains(place) ? notInBody
                                                                : bodyIndexAt(node, point);
}

int Tree::bodyIndexAt(const Node &node, Point point) const
{
    const int tailDepth = node.depth - node.size + 1;
    for (const Node *part = &node;;) {
        // The body moves a cell at a time, so it cannot be at the point sooner than this.
        const int gap = stepsBetween(part->head, point);
        if (gap == 0)
            return node.depth - part->depth;
        if (part->depth - gap < tailDepth)
            return notInBody;
        const Node &far = m_nodes[part->jump];
        part = part->depth - far.depth <= gap ? &far : &m_nodes[part->parent];
    }
}

/// The game's check of a key: it looks beside the next cell, but before the move is made.
bool Tree::isBlockedBeside(const Node &node, const Node &moved, Direction side) const
{
    const Place place = m_board.next(moved.stance.place, side);
    return m_board.isSolid(place, side, node.stance.isOn, node.stance.apples)
           || bodyIndexAt(node, place, moved.head + offset(side)) != notInBody;
}

std::optional<Tree::Child> Tree::steered(const Node &node, Node moved, Direction heading) const
{
    Stance &stance = moved.stance;
    stance.heading = heading;
    const Place ahead = m_board.next(stance.place, heading);
    if (!m_board.mayEnter(ahead, heading, stance.isOn, stance.apples))
        return {};
    const std::optional<Cost> toGo = m_distances.from(stance);
    if (!toGo)
        return {};
    const int bodyIndex = bodyIndexAt(node, ahead, moved.head + offset(heading));
    if (bodyIndex < moved.size - 1)
        return {};
    moved.size = std::min(moved.size, moved.fullSize);
    if (heading == node.stance.heading) {
        moved.run = std::min<std::uint8_t>(node.run + 1, easyRun);
        return Child{moved, *toGo};
    }
    if (bodyIndex != notInBody
        || m_board.isSolid(ahead, heading, node.stance.isOn, node.stance.apples)) {
        if (m_rules.taps == Taps::SingleOnly || isBlockedBeside(node, moved, opposite(heading)))
            return {};
        moved.cost += doubleTapCost;
    }
    moved.cost += turnCost + hurryCosts[node.run];
    moved.run = 0;
    return Child{moved, *toGo};
}

bool Tree::crossesItself(NodeId id) const
{
    return bodyIndexAt(m_nodes[m_nodes[id].parent], m_nodes[id].head) != notInBody;
}

Key Tree::mealsKey(const Node &node) const
{
    Key sum;
    for (const Node *eater = &m_nodes[node.meal]; eater->depth > 0;
         eater = &m_nodes[m_nodes[eater->parent].meal]) {
        if (matters(m_board.tile(eater->stance.place), node))
            sum = sum + Key{}.with(eater->stance.place, 0);
    }
    return sum;
}

const Node &Tree::tailOf(const Node &node) const
{
    const int tailDepth = node.depth - node.size + 1;
    const Node *part = &node;
    while (part->depth > tailDepth)
        part = &m_nodes[m_nodes[part->jump].depth >= tailDepth ? part->jump : part->parent];
    return *part;
}

Headings Tree::headingsTo(NodeId id) const
{
    Headings headings(m_nodes[id].depth);
    for (; id != rootNode; id = m_nodes[id].parent)
        headings[m_nodes[id].depth - 1] = m_nodes[id].stance.heading;
    return headings;
}

} // namespace tw::snakepp::solver

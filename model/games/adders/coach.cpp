

#include "model/games/adders/game.h"

#include <queue>

#include <unordered_map>
#include <unordered_set>

namespace tw::adders {

namespace {

/// The floor as the snake will find it: its own cells come free from the tail on.
class Clearing
{
public:
    explicit Clearing(const AdderPlay &snake) : m_grid(snake.setup().grid)
    {
        for (int wait = snake.length(); const Point cell : snake.body())
            m_freeAfter[keyOf(cell)] = wait--;
    }

    int keyOf(Point cell) const { return cell.y * m_grid.width() + cell.x; }

    bool isFree(Point cell, int step) const
    {
        const auto body = m_freeAfter.find(keyOf(cell));
        return !isWall(m_grid, cell) && (body == m_freeAfter.end() || body->second <= step);
    }

    /// How many cells can be got to from `start`, counting no further than `enough`.
    int roomFrom(Point start, int enough) const
    {
        std::vector<std::pair<Point, int>> queue{{start, 0}};
        std::unordered_set<int> known{keyOf(start)};
        for (std::size_t i = 0; i < queue.size() && std::ssize(queue) <= enough; ++i) {
            for (const Direction way : allDirections) {
                const auto [cell, step] = queue[i];
                if (const Point next = cell + offset(way);
                    isFree(next, step + 1) && known.insert(keyOf(next)).second)
                    queue.emplace_back(next, step + 1);
            }
        }
        return std::min(static_cast<int>(queue.size()) - 1, enough);
    }

private:
    const Grid &m_grid;
    std::unordered_map<int, int> m_freeAfter;
};

int cellsToFood(const AdderPlay &snake, Point from)
{
    std::optional<int> least;
    for (const Number &number : snake.numbers()) {
        const int apart = stepsBetween(number.at, from);
        least = std::min(apart, least.value_or(apart));
    }
    return least.value_or(0);
}

/// The headings of a way to food that begins with `first`, and what it costs. If the search runs
/// out, it is the way that came nearest.
std::pair<std::vector<Direction>, int> wayToFood(const AdderPlay &snake, const Clearing &floor,
                                                 Direction first)
{
    constexpr int perTurn = 2;
    constexpr int perHastyTurn = 4;
    constexpr std::size_t mostNodes = 3000;
    struct Node
    {
        Point at;
        Direction heading = Direction::Right;
        int step = 0;
        int cost = 0;
        bool hasTurned = false;
        std::size_t parent = 0;
    };
    const bool turns = first != snake.heading();
    std::vector<Node> nodes{
        {snake.position() + offset(first), first, 1, turns ? perTurn : 0, turns}};
    std::priority_queue<std::pair<int, std::size_t>> open;
    std::unordered_set<int> known;
    std::size_t best = 0;
    for (open.emplace(0, 0);
         !open.empty() && nodes.size() < mostNodes && cellsToFood(snake, nodes[best].at) > 0;) {
        const std::size_t index = open.top().second;
        const Node node = nodes[index];
        open.pop();
        if (!floor.isFree(node.at, node.step)
            || !known.insert(2 * floor.keyOf(node.at) + (isHorizontal(node.heading) ? 1 : 0))
                    .second)
            continue;
        best = cellsToFood(snake, node.at) < cellsToFood(snake, nodes[best].at) ? index : best;
        for (const Direction way :
             {node.heading, turnedLeft(node.heading), turnedRight(node.heading)}) {
            const int effort = way == node.heading ? 0 : node.hasTurned ? perHastyTurn : perTurn;
            nodes.push_back({node.at + offset(way), way, node.step + 1, node.cost + 1 + effort,
                             way != node.heading, index});
            open.emplace(-nodes.back().cost - cellsToFood(snake, nodes.back().at),
                         nodes.size() - 1);
        }
    }
    std::vector<Direction> headings(nodes[best].step, first);
    for (std::size_t i = best; i != 0; i = nodes[i].parent)
        headings[nodes[i].step - 1] = nodes[i].heading;
    return {headings, nodes[best].cost + 2 * cellsToFood(snake, nodes[best].at)};
}

class AdderCoach final : public Coach
{
public:
    AdderCoach() : Coach({}) {}

    std::vector<Intent> intents(const Play &play, int steps, Dice &) const override
    {
        const auto &snake = static_cast<const AdderPlay &>(play);
        const Clearing floor(snake);
        std::vector<Intent> all;
        for (const Direction first :
             {snake.heading(), turnedLeft(snake.heading()), turnedRight(snake.heading())}) {
            const auto [headings, cost] = wayToFood(snake, floor, first);
            all.push_back({movesAlong(snake, headings, steps), -perCell * cost});
            // For when every way to food is a trap.
            constexpr double detour = 200;
            all.push_back({movesAlong(snake, {first}, steps), -perCell * (cost + detour)});
        }
        return all;
    }

    double worth(const Play &play, int steps) const override
    {
        constexpr double perMissingCell = 400;
        const auto &snake = static_cast<const AdderPlay &>(play);
        const int enough = std::min(snake.length(), steps * steps);
        return -perMissingCell * (enough - Clearing(snake).roomFrom(snake.position(), enough));
    }

    double progress(const Play &play) const override
    {
        const auto &snake = static_cast<const AdderPlay &>(play);
        return -1e5 * snake.leftToEat() - cellsToFood(snake, snake.position());
    }

private:
    /// A cell of the way counts for this much, so that a novice's misjudging does not make it
    /// zigzag.
    static constexpr double perCell = 3;

    /// Where the headings end it goes straight on, and turns away from what is ahead in good time.
    static Moves movesAlong(AdderPlay snake, const std::vector<Direction> &headings, int steps)
    {
        Moves moves;
        while (std::ssize(moves) < steps && snake.outcome() == Outcome::Playing) {
            Direction way =
                moves.size() < headings.size() ? headings[moves.size()] : snake.heading();
            if (moves.size() >= headings.size()) {
                const auto clearRun = [&](Direction each) {
                    int run = 0;
                    for (Point p = snake.position() + offset(each);
                         run < 2 && !isWall(snake.setup().grid, p) && !snake.covers(p);
                         p = p + offset(each))
                        ++run;
                    return run;
                };
                way = std::ranges::max({way, turnedLeft(way), turnedRight(way)}, {}, clearRun);
            }
            moves.push_back(way == snake.heading() ? Input::None : steer(snake.meaningOf(way)));
            snake.step(moves.back());
        }
        return moves;
    }
};

} // namespace

std::unique_ptr<Coach> makeCoach()
{
    return std::make_unique<AdderCoach>();
}

} // namespace tw::adders

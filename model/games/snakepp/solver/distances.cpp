#include "model/games/snakepp/solver/distances.h"

#include <bit>

namespace tw::snakepp::solver {

Stance withApple(Stance stance, const Board &board)
{
    stance.apples = static_cast<std::uint8_t>(std::min(stance.apples + 1, board.applesWanted()));
    const bool wantsMore = stance.apples < board.applesWanted();
    stance.appleBits =
        static_cast<std::uint8_t>(wantsMore ? stance.appleBits | board.appleBit(stance.place) : 0);
    return stance;
}

std::size_t Distances::Resolution::layers(const Board &board) const
{
    // With names, a layer for each set of apples and one for "enough".
    const int stages = apples == Apples::Named     ? (1 << board.count(Tile::Apple)) + 1
                       : apples == Apples::Counted ? board.applesWanted() + 1
                                                   : 1;
    return std::size_t{hasHeading ? 4U : 1U} * (hasSwitch ? 2 : 1) * stages;
}

Distances::Resolution Distances::finestFor(const Board &board, std::int64_t bytes)
{
    const bool hasSwitch = board.count(Tile::GateWhileOn) + board.count(Tile::GateWhileOff) > 0;
    const Apples counted = board.applesWanted() > 0 ? Apples::Counted : Apples::Ignored;
    const bool needsNames =
        board.applesWanted() > 1 && board.count(Tile::Apple) <= Board::mostNamedApples;
    const Apples named = needsNames ? Apples::Named : counted;
    for (const Resolution resolution : {Resolution{true, hasSwitch, named},
                                        {true, hasSwitch, counted},
                                        {false, hasSwitch, named},
                                        {false, hasSwitch, counted},
                                        {false, hasSwitch},
                                        {false, false, counted}}) {
        if (std::cmp_less_equal(resolution.layers(board) * board.placeCount() * sizeof(Cost),
                                bytes))
            return resolution;
    }
    return {};
}

Distances::Distances(const Board &board, Resolution resolution)
    : m_board(board), m_resolution(resolution), m_layers(resolution.layers(board)),
      m_stages(appleStages()), m_costs(m_layers * board.placeCount())
{}

std::optional<Distances> Distances::measure(const Board &board, Budget &budget)
{
    const Resolution resolution = finestFor(board, budget.freeBytes() / 4 * 3);
    if (!budget.holds(resolution.layers(board) * board.placeCount() * sizeof(Cost)))
        return {};
    Distances result(board, resolution);
    const auto goesOn = [&] {
        return budget.tick() && budget.needs(result.m_pending * std::int64_t{sizeof(Stance)});
    };
    for (Place place = 0; place < board.placeCount() && goesOn(); ++place) {
        if (board.tile(place) == Tile::End)
            result.seedEnd(place);
    }
    std::int64_t settled = 0;
    for (Cost cost = 0; result.m_pending > 0 && !result.m_beyond && goesOn(); ++cost) {
        std::deque<Stance> &bucket = result.m_buckets[cost % result.m_buckets.size()];
        settled += std::ssize(bucket);
        for (; !bucket.empty() && goesOn(); bucket.pop_front(), --result.m_pending) {
            if (result.from(bucket.front()) == cost)
                result.settle(bucket.front(), cost);
        }
        if (result.isFarEnough(cost, settled))
            result.m_beyond = cost;
    }
    return budget.reached() == Limit::None ? std::optional(std::move(result)) : std::nullopt;
}

/// A short route through a vast level has no use for the costs of all the rest.
bool Distances::isFarEnough(Cost cost, std::int64_t settled) const
{
    constexpr std::int64_t worthSaving = 1'000'000;
    const std::optional<Cost> route = from({m_board.start(), m_board.setup().start.heading});
    return settled > worthSaving && route && cost / 2 > *route;
}

std::size_t Distances::indexOf(const Stance &stance) const
{
    std::size_t layer = 0;
    if (m_resolution.apples == Apples::Counted)
        layer = stance.apples;
    else if (m_resolution.apples == Apples::Named && stance.apples < m_board.applesWanted())
        layer = stance.appleBits + 1U;
    if (m_resolution.hasSwitch)
        layer = layer * 2 + (stance.isOn ? 1 : 0);
    if (m_resolution.hasHeading)
        layer = layer * 4 + static_cast<std::size_t>(stance.heading);
    return stance.place * m_layers + layer;
}

std::vector<Stance> Distances::appleStages() const
{
    const int wanted = m_board.applesWanted();
    std::vector<Stance> stages{{.apples = static_cast<std::uint8_t>(wanted)}};
    if (m_resolution.apples == Apples::Counted) {
        for (int apples = 0; apples < wanted; ++apples)
            stages.push_back({.apples = static_cast<std::uint8_t>(apples)});
    } else if (m_resolution.apples == Apples::Named) {
        for (unsigned bits = 0; bits < 1U << m_board.count(Tile::Apple); ++bits) {
            if (std::popcount(bits) < wanted) {
                stages.push_back({.apples = static_cast<std::uint8_t>(std::popcount(bits)),
                                  .appleBits = static_cast<std::uint8_t>(bits)});
            }
        }
    }
    return stages;
}

Stance Distances::afterApple(Stance stance) const
{
    const bool isEaten = (stance.appleBits & m_board.appleBit(stance.place)) != 0;
    return isEaten ? stance : withApple(stance, m_board);
}

void Distances::seedEnd(Place place)
{
    for (Stance stance : m_stages) {
        stance.place = place;
        for (const Direction heading : allDirections) {
            stance.heading = heading;
            for (const bool isOn : {false, true}) {
                stance.isOn = isOn;
                reachInto(stance, stepCost);
            }
        }
    }
}

/// Passes the cost of leaving a cell on to each way of entering it.
void Distances::settle(const Stance &stance, Cost cost)
{
    const auto enterAs = [&](Stance before) {
        for (const Direction heading : allDirections) {
            before.heading = heading;
            if (!m_resolution.hasHeading || heading == stance.heading)
                reachInto(before, cost + stepCost);
            else if (heading != opposite(stance.heading))
                reachInto(before, cost + stepCost + turnCost);
        }
    };
    const Tile tile = m_board.tile(stance.place);
    if (tile != Tile::Apple) {
        Stance before = stance;
        before.isOn = stance.isOn != (tile == Tile::Switch);
        enterAs(before);
        return;
    }
    for (const Stance &stage : m_stages) {
        Stance before = stance;
        before.apples = stage.apples;
        before.appleBits = stage.appleBits;
        if (indexOf(afterApple(before)) == indexOf(stance))
            enterAs(before);
    }
}

/// `stance` has the cell that is entered, and the state just before that.
void Distances::reachInto(const Stance &stance, Cost cost)
{
    const auto isOpen = [&](bool isOn) {
        return m_board.mayEnter(stance.place, stance.heading, isOn, stance.apples);
    };
    if (!isOpen(stance.isOn) && (m_resolution.hasSwitch || !isOpen(!stance.isOn)))
        return;
    Stance before = stance;
    before.place = m_board.next(stance.place, opposite(stance.heading));
    const Tile tile = m_board.tile(before.place);
    if (tile != Tile::Wall && tile != Tile::End)
        offer(before, cost);
}

void Distances::offer(const Stance &stance, Cost cost)
{
    Cost &known = m_costs[indexOf(stance)];
    if (known != 0 && known <= cost)
        return;
    known = cost;
    m_buckets[cost % m_buckets.size()].push_back(stance);
    ++m_pending;
}

} // namespace tw::snakepp::solver

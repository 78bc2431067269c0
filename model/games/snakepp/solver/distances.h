#pragma once

#include "model/games/snakepp/solver/board.h"

#include <deque>

namespace tw::snakepp::solver {

/// What a route is judged by. Turns cost extra, so that routes are made of long straight runs.
using Cost = std::uint32_t;
constexpr Cost stepCost = 2;
constexpr Cost turnCost = 3;

/// The part of a snake's state that decides which tiles are solid.
struct Stance
{
    Place place = 0;
    Direction heading = Direction::Right;
    bool isOn = true;
    std::uint8_t apples = 0;    ///< Counted up to `Board::applesWanted()`.
    std::uint8_t appleBits = 0; ///< Which were eaten, while more are wanted.
};

/// The cost to an End for a snake with no body, from everywhere. It steers the searches, and
/// prunes them: where it finds no way, the real snake has none. The larger the level, the less
/// of a stance it tells apart; what it leaves out is taken to be in the snake's favour.
class Distances
{
public:
    /// Nothing if the budget runs out.
    static std::optional<Distances> measure(const Board &board, Budget &budget);

    std::optional<Cost> from(const Stance &stance) const
    {
        const Cost cost = m_costs[indexOf(stance)];
        return cost == 0 ? m_beyond : cost;
    }

private:
    enum class Apples : std::uint8_t { Ignored, Counted, Named };

    struct Resolution
    {
        bool hasHeading = false;
        bool hasSwitch = false;
        Apples apples = Apples::Ignored;

        std::size_t layers(const Board &board) const;
    };

    static Resolution finestFor(const Board &board, std::int64_t bytes);
    Distances(const Board &board, Resolution resolution);

    std::size_t indexOf(const Stance &stance) const;
    std::vector<Stance> appleStages() const;
    Stance afterApple(Stance stance) const;
    bool isFarEnough(Cost cost, std::int64_t settled) const;
    void seedEnd(Place place);
    void settle(const Stance &stance, Cost cost);
    void reachInto(const Stance &stance, Cost cost);
    void offer(const Stance &stance, Cost cost);

    const Board &m_board;
    Resolution m_resolution;
    std::size_t m_layers;
    std::vector<Stance> m_stages; ///< Each holding of apples that is told apart.
    Zeros<Cost> m_costs;
    /// Dial's queue: a bucket for each cost that can be pending at once.
    std::array<std::deque<Stance>, stepCost + turnCost + 1> m_buckets;
    std::int64_t m_pending = 0;
    /// If measuring was cut short: the least that the stances that it did not get to can cost.
    std::optional<Cost> m_beyond;
};

/// The stance after eating the apple that it stands on.
Stance withApple(Stance stance, const Board &board);

} // namespace tw::snakepp::solver

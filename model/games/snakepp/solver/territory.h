#pragma once

#include "model/games/snakepp/solver/board.h"

#include <deque>

namespace tw::snakepp::solver {

/// Where a snake with no body could go. It cannot reverse, minds switches and one-way gates, and
/// holds every apple that it can get to. So the real snake never leaves the territory.
class Territory
{
public:
    enum class Extent : std::uint8_t { ToAnEnd, Everywhere };

    /// Unfinished if the budget runs out.
    Territory(const Board &board, Extent extent, Budget &budget);

    bool contains(Place place) const { return m_exits[place] != 0; }
    bool reachesEnd() const { return m_reachesEnd; }
    /// Counted up to the most that a gate can want.
    int apples() const { return m_apples; }
    CellSet cells() const;
    /// The first cell outside the territory on the shortest way to an End that only minds walls.
    std::optional<Place> obstacle(Budget &budget) const;

private:
    void leave(Place place);
    void enter(Place place, Direction heading, std::uint8_t exits);

    const Board &m_board;
    /// For each cell, a bit for each heading and switch state with which it can be left.
    Zeros<std::uint8_t> m_exits;
    std::deque<Place> m_queue;
    std::deque<Place> m_waitingForApples;
    int m_apples = 0;
    bool m_reachesEnd = false;
};

} // namespace tw::snakepp::solver

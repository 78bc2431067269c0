#pragma once

#include "model/games/snakepp/solver/board.h"

namespace tw::snakepp::solver {

/// A cell of the body, seen from the head.
struct BodyPart
{
    Point away;
    int age = 0; ///< Moves since the head was there. The oldest part is left first.
};

/// Works out how much of its body a snake can still run into. What lies beyond a door that the
/// body itself plugs is gone before the door opens, so its shape makes no difference.
class Horizon
{
public:
    explicit Horizon(const Board &board) : m_board(board), m_window(side * side) {}

    /// The age of the oldest of `parts` that can be met. A part is left at the age of `lifetime`;
    /// without one, in its turn but at no known time. Nothing if the way is too open to tell.
    std::optional<int> oldestMet(Place head, Direction heading, std::span<const BodyPart> parts,
                                 std::optional<int> lifetime);

private:
    static constexpr int reach = 48;
    static constexpr std::size_t side = 2 * reach + 1;
    static constexpr std::size_t mostCells = 200;

    /// What is known of a cell near the head. It holds only for the look that it names.
    struct Note
    {
        std::uint64_t seenIn;
        std::uint64_t coveredIn;
        int age;
    };

    struct Visit
    {
        Place place = 0;
        Point away;
        int moves = 0;
    };

    static bool isInWindow(Point away)
    {
        return std::max(std::abs(away.x), std::abs(away.y)) <= reach;
    }
    Note &noteAt(Point away) { return m_window[(away.y + reach) * side + away.x + reach]; }
    bool visit(const Visit &from, Direction heading);

    const Board &m_board;
    Zeros<Note> m_window;
    std::vector<Visit> m_visits;
    std::uint64_t m_look = 0;
};

} // namespace tw::snakepp::solver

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
                                 std::optional<int> lifetime)
    {
        ++m_look;
        for (const BodyPart &part : parts) {
            if (isInWindow(part.away))
                noteAt(part.away) = {.coveredIn = m_look, .age = part.age};
        }
        m_visits.clear();
        visit({head}, heading);
        int oldest = 0;
        for (std::size_t done = 0; done < m_visits.size();) { // The list grows on the way.
            const Visit here = m_visits[done++];
            // The game's check of a key looks two cells ahead, hence the extra move.
            const auto isInTime = [&](int age) {
                return !lifetime || here.moves <= *lifetime - age + 1;
            };
            if (!isInTime(oldest))
                break;
            if (const Note &note = noteAt(here.away);
                note.coveredIn == m_look && isInTime(note.age)) {
                oldest = std::max(oldest, note.age);
                continue;
            }
            if (!std::ranges::all_of(allDirections,
                                     [&](Direction way) { return visit(here, way); }))
                return {};
        }
        return oldest;
    }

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

    /// False if that would look too far.
    bool visit(const Visit &from, Direction heading)
    {
        const Visit to{m_board.next(from.place, heading), from.away + offset(heading),
                       from.moves + 1};
        if (m_board.tile(to.place) == Tile::Wall)
            return true;
        if (!isInWindow(to.away) || m_visits.size() >= mostCells)
            return false;
        if (std::exchange(noteAt(to.away).seenIn, m_look) != m_look)
            m_visits.push_back(to);
        return true;
    }

    const Board &m_board;
    Zeros<Note> m_window;
    std::vector<Visit> m_visits;
    std::uint64_t m_look = 0;
};

} // namespace tw::snakepp::solver

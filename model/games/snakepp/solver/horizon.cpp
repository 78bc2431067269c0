#include "model/games/snakepp/solver/horizon.h"

namespace tw::snakepp::solver {

std::optional<int> Horizon::oldestMet(Place head, Direction heading,
                                      std::span<const BodyPart> parts, std::optional<int> lifetime)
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
        if (const Note &note = noteAt(here.away); note.coveredIn == m_look && isInTime(note.age)) {
            oldest = std::max(oldest, note.age);
            continue;
        }
        if (!std::ranges::all_of(allDirections, [&](Direction way) { return visit(here, way); }))
            return {};
    }
    return oldest;
}

/// False if that would look too far.
bool Horizon::visit(const Visit &from, Direction heading)
{
    const Visit to{m_board.next(from.place, heading), from.away + offset(heading), from.moves + 1};
    if (m_board.tile(to.place) == Tile::Wall)
        return true;
    if (!isInWindow(to.away) || m_visits.size() >= mostCells)
        return false;
    if (std::exchange(noteAt(to.away).seenIn, m_look) != m_look)
        m_visits.push_back(to);
    return true;
}

} // namespace tw::snakepp::solver

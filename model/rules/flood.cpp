#include "model/rules/flood.h"

namespace tw::rules {

Flood::Flood(const World &world, const CellSet &closed)
    : m_world(world), m_marks(world.placeCount()), m_queue(world.placeCount())
{
    closed.forEach([&](Point point) { m_marks[indexOf(world.placeOf(point))] = closedMark; });
}

void Flood::spread(Place from, const NameSet &obstacles)
{
    if (std::exchange(m_obstacles, obstacles) != obstacles)
        m_isOpen.clear();
    while (m_isOpen.size() < m_world.piles().count()) {
        const auto pile = static_cast<Pile>(m_isOpen.size());
        m_isOpen.push_back(pile != Pile::Outside
                           && !m_world.piles().namesIn(pile).meets(obstacles));
    }
    m_firstMark += static_cast<std::uint32_t>(m_count);
    if (m_firstMark > closedMark / 2) {
        std::ranges::replace_if(m_marks, [](std::uint32_t mark) { return mark != closedMark; }, 0);
        m_firstMark = 1;
    }
    // This is the solver's hottest loop. Whether a cell is open cannot be predicted, so it has no
    // branch.
    const Pile *cells = m_world.cells().data();
    const std::uint32_t *isOpen = m_isOpen.data();
    std::uint32_t *marks = m_marks.data();
    Place *queue = m_queue.data();
    const std::uint32_t firstMark = m_firstMark;
    const std::size_t row = m_world.stride(Direction::Down);
    std::size_t count = 1;
    queue[0] = from;
    marks[indexOf(from)] = firstMark;
    for (std::size_t done = 0; done < count; ++done) {
        const std::size_t here = indexOf(queue[done]);
        const std::uint32_t mark = marks[here] + 1;
        const auto enter = [&](std::size_t cell) {
            const std::uint32_t old = marks[cell];
            const std::uint32_t isNew =
                isOpen[static_cast<std::size_t>(cells[cell])] & (old < firstMark ? 1U : 0U);
            marks[cell] = old + (mark - old) * isNew;
            queue[count] = static_cast<Place>(cell);
            count += isNew;
        };
        enter(here + 1);
        enter(here - 1);
        enter(here + row);
        enter(here - row);
    }
    m_count = count;
}

std::vector<Direction> Flood::wayTo(Place place) const
{
    std::vector<Direction> way(*stepsTo(place));
    Direction heading = Direction::Right;
    for (std::size_t steps = way.size(); steps-- > 0;) {
        while (stepsTo(m_world.next(place, opposite(heading))) != steps)
            heading = turnedLeft(heading);
        way[steps] = heading;
        place = m_world.next(place, opposite(heading));
    }
    return way;
}

} // namespace tw::rules

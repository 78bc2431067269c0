#include "model/games/snakepp/solver/territory.h"

#include "model/edit/regions.h"

#include <bit>

namespace tw::snakepp::solver {
namespace {

constexpr std::uint8_t exitBit(Direction heading, bool isOn)
{
    return static_cast<std::uint8_t>(1U << (static_cast<unsigned>(heading) + (isOn ? 4 : 0)));
}

constexpr std::uint8_t exitsAfter(Direction heading, bool isOn)
{
    return (isOn ? 0xf0 : 0x0f) ^ exitBit(opposite(heading), isOn);
}

std::int64_t bytesOf(const std::deque<Place> &places)
{
    return std::ssize(places) * std::int64_t{sizeof(Place)};
}

} // namespace

Territory::Territory(const Board &board, Extent extent, Budget &budget)
    : m_board(board), m_exits(board.placeCount()), m_queue{board.start()}
{
    m_exits[board.start()] = exitBit(board.setup().start.heading, true);
    int applesTried = 0;
    const auto isDone = [&] {
        return m_queue.empty() || (m_reachesEnd && extent == Extent::ToAnEnd);
    };
    while (!isDone() && budget.isLeft()
           && budget.needs(board.placeCount() + bytesOf(m_queue) + bytesOf(m_waitingForApples))) {
        constexpr int batch = 4096;
        for (int i = 0; i < batch && !m_queue.empty(); ++i) {
            const Place place = m_queue.front();
            m_queue.pop_front();
            leave(place);
        }
        if (m_queue.empty() && std::exchange(applesTried, m_apples) != m_apples)
            m_queue.swap(m_waitingForApples);
    }
}

void Territory::leave(Place place)
{
    bool waits = false;
    for (unsigned exits = m_exits[place]; exits != 0; exits &= exits - 1) {
        const int bit = std::countr_zero(exits);
        const auto heading = static_cast<Direction>(bit % 4);
        const bool isOn = bit >= 4;
        const Place to = m_board.next(place, heading);
        const Tile tile = m_board.tile(to);
        const std::uint8_t onward = exitsAfter(heading, isOn != (tile == Tile::Switch));
        if ((onward & ~m_exits[to]) == 0)
            continue;
        if (m_board.mayEnter(to, heading, isOn, m_apples))
            enter(to, heading, onward);
        else if (tile == Tile::AppleGate)
            waits = true;
    }
    if (waits)
        m_waitingForApples.push_back(place);
}

void Territory::enter(Place place, Direction heading, std::uint8_t exits)
{
    const Tile tile = m_board.tile(place);
    // Without a Start the snake begins on any tile, with one exit, and has not eaten what is there.
    if (tile == Tile::Apple && std::popcount(m_exits[place]) <= 1)
        m_apples = std::min(m_apples + 1, mostApplesPerGate);
    m_exits[place] |= exits;
    if (tile == Tile::End)
        m_reachesEnd = true;
    else if (isHorizontal(heading)) // Finishing a row first suits the cache.
        m_queue.push_front(place);
    else
        m_queue.push_back(place);
}

CellSet Territory::cells() const
{
    return filtered(CellSet(m_board.setup().grid.bounds()),
                    [this](Point p) { return contains(m_board.placeOf(p)); });
}

std::optional<Place> Territory::obstacle(Budget &budget) const
{
    const std::int64_t mapBytes = std::int64_t{2} * m_board.placeCount();
    Zeros<bool> isSeen(m_board.placeCount());
    std::deque<Place> queue;
    const auto goesOn = [&] { return budget.tick() && budget.needs(mapBytes + bytesOf(queue)); };
    for (Place place = 0; place < m_board.placeCount() && goesOn(); ++place) {
        if (m_board.tile(place) == Tile::End)
            queue.push_back(place);
    }
    for (; !queue.empty() && goesOn(); queue.pop_front()) {
        for (const Direction heading : allDirections) {
            const Place to = m_board.next(queue.front(), heading);
            if (contains(to))
                return queue.front();
            if (m_board.tile(to) != Tile::Wall && !std::exchange(isSeen[to], true))
                queue.push_back(to);
        }
    }
    return {};
}

} // namespace tw::snakepp::solver

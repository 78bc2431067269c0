#include "model/games/adders/floor.h"

namespace tw::adders {
namespace {

/// Splits the floor into rooms. It walks spans rather than cells, so that open levels cost little.
class RoomFinder
{
public:
    explicit RoomFinder(const Grid &grid)
        : m_floor(allFloor(grid)), m_isTaken(m_floor.spans().size())
    {}

    const std::vector<Span> &spans() const { return m_floor.spans(); }

    /// The room that `seed` touches, unless it has been taken before.
    CellSet take(Span seed)
    {
        std::vector<Span> room;
        takeOverlapping(seed, room);
        for (std::size_t i = 0; i < room.size(); ++i) {
            const Span span = room[i];
            takeOverlapping({span.y - 1, span.left, span.right}, room);
            takeOverlapping({span.y + 1, span.left, span.right}, room);
        }
        return CellSet(std::move(room));
    }

private:
    void takeOverlapping(Span range, std::vector<Span> &room)
    {
        auto span = std::ranges::partition_point(spans(), [&](Span other) {
            return other.y != range.y ? other.y < range.y : other.right <= range.left;
        });
        for (; span != spans().end() && span->y == range.y && span->left < range.right; ++span) {
            if (auto isTaken = m_isTaken[span - spans().begin()]; !isTaken) {
                isTaken = true;
                room.push_back(*span);
            }
        }
    }

    CellSet m_floor;
    std::vector<bool> m_isTaken;
};

} // namespace

CellSet allFloor(const Grid &grid)
{
    std::vector<Span> spans;
    grid.forEachRun([&](Point start, int length, Cell cell) {
        if (cell != wallCell)
            spans.push_back({start.y, start.x, start.x + length});
    });
    return CellSet(std::move(spans));
}

CellSet roomAround(const Grid &grid, Point p)
{
    return isWall(grid, p) ? CellSet() : RoomFinder(grid).take({p.y, p.x, p.x + 1});
}

CellSet largestRoom(const Grid &grid)
{
    RoomFinder finder(grid);
    CellSet largest;
    std::int64_t most = 0;
    for (const Span span : finder.spans()) {
        if (CellSet room = finder.take(span); room.count() > most) {
            most = room.count();
            largest = std::move(room);
        }
    }
    return largest;
}

std::optional<Direction> freeSide(const Grid &grid, Point p)
{
    std::optional<Direction> best;
    int longest = 0;
    for (const Direction heading : allDirections) {
        int run = 0;
        while (!isWall(grid, p + offset(heading) * (run + 1)))
            ++run;
        if (run > longest) {
            longest = run;
            best = heading;
        }
    }
    return best;
}

} // namespace tw::adders

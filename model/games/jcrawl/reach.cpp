#include "model/games/jcrawl/reach.h"

namespace tw::jcrawl {
namespace {

/// A set of the positions that the player and shots can have: whole steps, in or near the room.
class Visited
{
public:
    /// False if it was there already.
    bool insert(Point pixels)
    {
        const int x = (pixels.x + margin) / playerSpeed;
        const int y = (pixels.y + margin) / playerSpeed;
        return std::exchange(m_isIn[y * across + x], 1) == 0;
    }

private:
    static constexpr int margin = 2 * tileSide;
    static constexpr int across = (roomSize.width * tileSide + 2 * margin) / playerSpeed;
    static constexpr int down = (roomSize.height * tileSide + 2 * margin) / playerSpeed;

    std::vector<std::uint8_t> m_isIn = std::vector<std::uint8_t>(std::size_t{across} * down);
};

/// Gathers the cells under many positions.
class Coverage
{
public:
    void add(Point pixels)
    {
        const Point cell = cellUnder(pixels);
        if (!std::exchange(m_isIn[cell.y * roomSize.width + cell.x], true))
            m_cells.push_back(cell);
    }
    CellSet cells() const { return CellSet::of(m_cells); }

private:
    std::array<bool, roomSize.area()> m_isIn{};
    std::vector<Point> m_cells;
};

} // namespace

Reach::Reach(const Room &room, Point start) : m_room(room), m_positions{pixelsOf(start)}
{
    Visited visited;
    visited.insert(m_positions.front());
    for (std::size_t i = 0; i < m_positions.size(); ++i) {
        const Point from = m_positions[i];
        for (const Direction key : allDirections) {
            const Point to = from + offset(key) * playerSpeed;
            if (room.wayAhead(from, key, playerSpeed) == Way::Clear && visited.insert(to))
                m_positions.push_back(to);
        }
    }
}

bool Reach::takesKey() const
{
    return std::ranges::any_of(m_positions, touchesKey);
}

CellSet Reach::cells() const
{
    Coverage coverage;
    for (const Point position : m_positions)
        coverage.add(position);
    return coverage.cells();
}

CellSet Reach::cellsUnderFire() const
{
    static_assert(hitRange < tileSide / 2, "a shot hits only in the cell under its middle");
    Coverage coverage;
    for (const Direction facing : allDirections) {
        const Point step = offset(facing);
        Visited visited;
        for (const Point position : m_positions) {
            for (Point shot = position + step * tileSide; visited.insert(shot);
                 shot = shot + step * shotSpeed) {
                coverage.add(shot);
                if (m_room.wayAhead(shot, facing, shotSpeed) != Way::Clear)
                    break;
            }
        }
    }
    return coverage.cells();
}

} // namespace tw::jcrawl

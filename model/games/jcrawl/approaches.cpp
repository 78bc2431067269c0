#include "model/games/jcrawl/approaches.h"

namespace tw::jcrawl {

namespace {

constexpr std::uint16_t outOfReach = 400;

} // namespace

Approaches::Approaches(const Room &room) : m_room(room), m_ways(spots.area())
{
    for (std::size_t spot = 0; spot < m_ways.size(); ++spot) {
        const Point at = pixelsOfSpot(spot);
        for (const Direction way : allDirections) {
            if (spots.contains(Point{at.x / playerSpeed, at.y / playerSpeed} + offset(way))
                && room.wayAhead(at, way, playerSpeed) == Way::Clear)
                m_ways[spot] |= 1U << static_cast<unsigned>(way);
        }
    }
}

int Approaches::stepsToShoot(Point player, Point cell) const
{
    Table &table = m_shots[cell.y * roomSize.width + cell.x];
    std::call_once(table.isMade, [&] { table.steps = stepsFrom(firingSpots(cell)); });
    return table.steps[spotOf(player)];
}

int Approaches::stepsToKey(Point player) const
{
    std::call_once(m_key.isMade, [this] {
        Goals goals;
        for (std::size_t spot = 0; spot < m_ways.size(); ++spot) {
            if (touchesKey(pixelsOfSpot(spot)))
                goals.emplace_back(0, spot);
        }
        m_key.steps = stepsFrom(std::move(goals));
    });
    return m_key.steps[spotOf(player)];
}

/// A shot starts a whole tile ahead of the player, and so passes a thin wall right beside them.
bool Approaches::hits(Point player, Direction way, Point target) const
{
    for (Point shot = player + offset(way) * tileSide;
         m_room.wayAhead(shot, way, shotSpeed) == Way::Clear;) {
        shot = shot + offset(way) * shotSpeed;
        if (std::abs(shot.x - target.x) <= hitRange && std::abs(shot.y - target.y) <= hitRange)
            return true;
    }
    return false;
}

Approaches::Goals Approaches::firingSpots(Point cell) const
{
    constexpr int bestRange = 152;
    constexpr int nearest = 72;
    const Point target = pixelsOf(cell);
    const Size room{spots.width * playerSpeed, spots.height * playerSpeed};
    Goals goals;
    for (const Direction way : allDirections) {
        for (int aside = -2 * playerSpeed; aside <= 2 * playerSpeed; aside += playerSpeed) {
            Point at = target - offset(way) * nearest + offset(turnedLeft(way)) * aside;
            for (int range = nearest; room.contains(at);
                 range += playerSpeed, at = at - offset(way) * playerSpeed) {
                if (hits(at, way, target))
                    goals.emplace_back(std::abs(range - bestRange) / (2 * playerSpeed)
                                           + std::abs(aside) / (2 * playerSpeed),
                                       spotOf(at));
                else if (range > 3 * tileSide)
                    break;
            }
        }
    }
    return goals;
}

/// Breadth first and backwards, with each goal joining in when its turn comes.
std::vector<std::uint16_t> Approaches::stepsFrom(Goals goals) const
{
    std::vector<std::uint16_t> steps(m_ways.size(), outOfReach);
    std::ranges::sort(goals, std::greater());
    std::vector<std::size_t> front;
    std::vector<std::size_t> next;
    for (std::uint16_t count = 0; count < outOfReach && (!front.empty() || !goals.empty());
         ++count) {
        for (; !goals.empty() && goals.back().first <= count; goals.pop_back())
            front.push_back(goals.back().second);
        for (const std::size_t spot : front) {
            if (steps[spot] != outOfReach)
                continue;
            steps[spot] = count;
            for (const Direction way : allDirections) {
                const std::size_t from =
                    spot - offset(way).x - std::ptrdiff_t{offset(way).y} * spots.width;
                if (from < steps.size() && steps[from] == outOfReach
                    && (m_ways[from] & 1U << static_cast<unsigned>(way)) != 0)
                    next.push_back(from);
            }
        }
        front.swap(next);
        next.clear();
    }
    return steps;
}

} // namespace tw::jcrawl

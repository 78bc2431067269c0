#pragma once

#include "model/games/jcrawl/room.h"

#include <mutex>

namespace tw::jcrawl {

/// How many steps the player is from a shot at any cell, or from the key. Each table is worked out
/// when it is first needed, on any thread.
class Approaches
{
public:
    explicit Approaches(const Room &room);

    bool canStep(Point player, Direction way) const
    {
        return (m_ways[spotOf(player)] & 1U << static_cast<unsigned>(way)) != 0;
    }
    /// A shot from too near or too far counts as some steps more.
    int stepsToShoot(Point player, Point cell) const;
    int stepsToKey(Point player) const;

private:
    /// The player stands only on multiples of its speed.
    static constexpr Size spots{roomSize.width * tileSide / playerSpeed,
                                roomSize.height *tileSide / playerSpeed};
    using Goals = std::vector<std::pair<int, std::size_t>>; ///< Steps to begin with, and the spot.

    struct Table
    {
        std::once_flag isMade;
        std::vector<std::uint16_t> steps;
    };

    static std::size_t spotOf(Point pixels)
    {
        return std::clamp(pixels.y / playerSpeed, 0, spots.height - 1) * spots.width
               + std::clamp(pixels.x / playerSpeed, 0, spots.width - 1);
    }
    static Point pixelsOfSpot(std::size_t spot)
    {
        return Point{static_cast<int>(spot) % spots.width, static_cast<int>(spot) / spots.width}
               * playerSpeed;
    }

    Goals firingSpots(Point cell) const;
    bool hits(Point player, Direction way, Point target) const;
    std::vector<std::uint16_t> stepsFrom(Goals goals) const;

    const Room &m_room;
    std::vector<std::uint8_t> m_ways; ///< For each spot, a bit for each way that is clear.
    mutable std::array<Table, roomSize.area()> m_shots;
    mutable Table m_key;
};

} // namespace tw::jcrawl

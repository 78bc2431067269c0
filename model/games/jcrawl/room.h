#pragma once

#include "model/level/grid.h"

#include <array>

namespace tw::jcrawl {

constexpr Size roomSize{16, 12};
constexpr Cell wallCell{0};
constexpr Cell floorCell{1};
constexpr Point keyCell{7, 5};

/// The side of a tile, and of everything that stands in the room, in pixels.
constexpr int tileSide = 64;
constexpr int playerSpeed = 8;
constexpr int shotSpeed = 8;
/// A projectile hits what is at most this many pixels away on both axes.
constexpr int hitRange = 24;

/// In the game's numbering, which is also the order in which it looks at held keys.
inline constexpr std::array gameDirections{Direction::Up, Direction::Left, Direction::Down,
                                           Direction::Right};

/// The player and the enemies come first, in the order of `kindIds`.
enum class Kind : std::uint8_t {
    Player,
    Wolf,
    Slime,
    Magmatrum,
    Orc,
    Archer,
    Goblin,
    Shot,
    Arrow,
    Dud, ///< The unseen arrow of an archer whose direction is not one.
    Flame,
    Key,
};

inline constexpr std::array kindIds{"player", "wolf",   "slime", "magmatrum",
                                    "orc",    "archer", "goblin"};

/// For the player and the enemies.
constexpr const char *idOf(Kind kind)
{
    return kindIds[static_cast<std::size_t>(kind)];
}

constexpr bool isEnemy(Kind kind)
{
    return kind >= Kind::Wolf && kind <= Kind::Goblin;
}

/// The cells within the border.
constexpr Rect insideRing{{1, 1}, {roomSize.width - 2, roomSize.height - 2}};

constexpr bool isInsideRing(Point cell)
{
    return insideRing.contains(cell);
}

/// The top left pixel of a cell.
Point pixelsOf(Point cell);
/// The cell of the room nearest to the middle of a square with this top left pixel.
Point cellUnder(Point pixels);
/// Whether a player there picks up the key. Exactly in line with it, they do not.
bool touchesKey(Point pixels);
/// The way that a goblin sets out.
Direction patrolHeading(Point start, Point target);
/// How many cells it insists on walking that way, walls or not.
int patrolLength(Point start, Point target);

enum class Way : std::uint8_t { Clear, Blocked, Outside };

/// The walls of a level, as the rules look at them.
class Room
{
public:
    explicit Room(const Grid &grid);

    /// False outside the room.
    bool isFloor(Point cell) const;
    /// The game's wall test for a mover at `pixels`. `Outside` crashes it.
    Way wayAhead(Point pixels, Direction heading, int speed) const;
    /// The last cell of the floor that stretches from the cell after `from`, or else `from`.
    Point endOfRun(Point from, Direction heading) const;

private:
    std::array<bool, roomSize.area()> m_isFloor{};
};

} // namespace tw::jcrawl

#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>

namespace tw {

/// A cell's place, from the top left.
struct Point
{
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    /// Reading order.
    friend constexpr std::strong_ordering operator<=>(Point a, Point b)
    {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

/// How many steps along rows and columns lead from one cell to the other, through any wall.
inline int stepsBetween(Point a, Point b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

struct Size
{
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
    constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    constexpr bool contains(Point p) const
    {
        return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
    }
    /// The cell that `p` repeats when opposite edges are joined.
    constexpr Point wrapped(Point p) const
    {
        return {(p.x % width + width) % width, (p.y % height + height) % height};
    }
};

/// A block of cells. `right()` and `bottom()` lie just outside it.
struct Rect
{
    Point origin;
    Size size;

    /// The smallest block that holds both cells.
    static constexpr Rect spanning(Point a, Point b)
    {
        const Point first{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {first, {std::max(a.x, b.x) - first.x + 1, std::max(a.y, b.y) - first.y + 1}};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
    constexpr int left() const { return origin.x; }
    constexpr int top() const { return origin.y; }
    constexpr int right() const { return origin.x + size.width; }
    constexpr int bottom() const { return origin.y + size.height; }
    constexpr bool isEmpty() const { return size.width <= 0 || size.height <= 0; }
    constexpr bool contains(Point p) const
    {
        return p.x >= left() && p.y >= top() && p.x < right() && p.y < bottom();
    }
    constexpr Rect intersected(Rect other) const
    {
        const Point first{std::max(left(), other.left()), std::max(top(), other.top())};
        return {first,
                {std::max(0, std::min(right(), other.right()) - first.x),
                 std::max(0, std::min(bottom(), other.bottom()) - first.y)}};
    }
};

enum class Direction : std::uint8_t { Right, Up, Left, Down };

inline constexpr std::array allDirections{Direction::Right, Direction::Up, Direction::Left,
                                          Direction::Down};

constexpr Point offset(Direction direction)
{
    constexpr std::array<Point, 4> offsets{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
    return offsets[static_cast<std::size_t>(direction)];
}

/// Along the axis on which the two are further apart, or else the vertical one.
inline Direction towards(Point from, Point to)
{
    const Point apart = to - from;
    if (std::abs(apart.x) > std::abs(apart.y))
        return apart.x > 0 ? Direction::Right : Direction::Left;
    return apart.y > 0 ? Direction::Down : Direction::Up;
}

constexpr Direction turnedLeft(Direction direction)
{
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction)
{
    return turnedLeft(turnedLeft(direction));
}

constexpr Direction turnedRight(Direction direction)
{
    return opposite(turnedLeft(direction));
}

constexpr bool isHorizontal(Direction direction)
{
    return direction == Direction::Right || direction == Direction::Left;
}

/// R, U, L or D, as in moves and traces.
constexpr char letterOf(Direction direction)
{
    return "RULD"[static_cast<int>(direction)];
}

/// "right", "up", "left" or "down", as in files and on the command line.
constexpr const char *wordFor(Direction direction)
{
    constexpr std::array words{"right", "up", "left", "down"};
    return words[static_cast<std::size_t>(direction)];
}

enum class Transform : std::uint8_t { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

constexpr Direction transformed(Direction direction, Transform transform)
{
    if (transform == Transform::RotateRight)
        return turnedRight(direction);
    if (transform == Transform::RotateLeft)
        return turnedLeft(direction);
    const bool isMirrored = isHorizontal(direction) == (transform == Transform::FlipHorizontal);
    return isMirrored ? opposite(direction) : direction;
}

constexpr Size transformed(Size size, Transform transform)
{
    const bool turns = transform == Transform::RotateRight || transform == Transform::RotateLeft;
    return turns ? Size{size.height, size.width} : size;
}

/// Where cell `p` of a block of `size` goes when the block is flipped or turned.
constexpr Point transformed(Point p, Size size, Transform transform)
{
    switch (transform) {
    case Transform::FlipHorizontal:
        return {size.width - 1 - p.x, p.y};
    case Transform::FlipVertical:
        return {p.x, size.height - 1 - p.y};
    case Transform::RotateRight:
        return {size.height - 1 - p.y, p.x};
    case Transform::RotateLeft:
        return {p.y, size.width - 1 - p.x};
    }
    return p;
}

} // namespace tw

#pragma once

#include "model/base/geometry.h"

#include <cmath>

namespace tw {

/// Without the noise that sums of decimals gather, so that a move there and back ends where it
/// began.
inline double tidied(double cells)
{
    constexpr double steps = 1e9;
    return cells == std::floor(cells) ? cells + 0.0 : std::round(cells * steps) / steps + 0.0;
}

/// A width and a height in cells, which need not be whole.
struct Extent
{
    static constexpr double least = 0.01;

    double width = 1;
    double height = 1;

    friend constexpr bool operator==(Extent, Extent) = default;
};

/// The top left of something that need not keep to the grid, in cells.
struct Position
{
    double x = 0;
    double y = 0;

    /// No file or edit puts one further from the level's corner.
    static constexpr double farthest = 1 << 24;

    static constexpr Position of(Point cell)
    {
        return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
    }
    /// The cell that it lies in.
    Point cell() const
    {
        return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    }

    friend constexpr bool operator==(Position, Position) = default;
    friend Position operator+(Position a, Position b)
    {
        return {tidied(a.x + b.x), tidied(a.y + b.y)};
    }
    friend Position operator-(Position a, Position b)
    {
        return {tidied(a.x - b.x), tidied(a.y - b.y)};
    }
};

/// Where a thing of that extent goes when the block of `size` that it lies in is flipped or turned.
inline Position transformed(Position p, Extent extent, Size size, Transform transform)
{
    const Position rest =
        Position::of({size.width, size.height}) - p - Position{extent.width, extent.height};
    const std::array<Position, 4> images{
        {{rest.x, p.y}, {p.x, rest.y}, {rest.y, p.x}, {p.y, rest.x}}};
    return images[static_cast<std::size_t>(transform)];
}

} // namespace tw

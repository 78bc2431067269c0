#pragma once

#include "model/base/geometry.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace tw {

/// Which of a cell's eight neighbours are of its own kind: bit n is `neighbourOffsets[n]`.
enum class Neighbours : std::uint8_t { None = 0, AllSides = 0x55, All = 0xff };
/// Clockwise from north, so the even ones are the sides.
constexpr std::array<Point, 8> neighbourOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr unsigned bitsOf(Neighbours neighbours)
{
    return static_cast<unsigned>(neighbours);
}

constexpr bool hasNeighbour(Neighbours neighbours, std::size_t index)
{
    return (bitsOf(neighbours) >> index & 1U) != 0;
}

constexpr Neighbours sidesOf(Neighbours neighbours)
{
    return static_cast<Neighbours>(bitsOf(neighbours) & bitsOf(Neighbours::AllSides));
}

/// A corner counts only if both sides beside it do. That leaves 47 patterns of the 256.
constexpr Neighbours patternOf(Neighbours neighbours)
{
    const unsigned sides = bitsOf(sidesOf(neighbours));
    const unsigned corners = sides << 1U & (sides >> 1U | sides << 7U);
    return static_cast<Neighbours>(bitsOf(neighbours) & (sides | corners));
}

/// The pattern round `cell`, where `belongs(point)` says which cells are of its kind.
template<typename Test>
constexpr Neighbours patternAround(Point cell, Test belongs)
{
    unsigned bits = 0;
    for (std::size_t i = 0; i < neighbourOffsets.size(); ++i)
        bits |= (belongs(cell + neighbourOffsets[i]) ? 1U : 0U) << i;
    return patternOf(static_cast<Neighbours>(bits));
}

/// The 47, in the order of their bits.
const std::vector<Neighbours> &allPatterns();
/// The 16 without corners, in the order of their bits: north 1, east 2, south 4, west 8.
const std::vector<Neighbours> &sidePatterns();

/// How unlike two patterns look. One side counts for more than all corners.
int distanceBetween(Neighbours a, Neighbours b);

/// As a description spells it: "n ne e", or "none".
QString patternText(Neighbours pattern);
/// Any order, case and separator. Nothing for a word that is no neighbour, or for a corner without
/// its two sides.
std::optional<Neighbours> patternFromText(const QString &text);

} // namespace tw

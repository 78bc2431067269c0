#pragma once

#include "model/level/grid.h"

#include <optional>

namespace tw::snakepp {

enum class Tile : std::uint8_t {
    Blank,
    Wall,
    Start,
    End,
    SpeedUp,
    SpeedDown,
    LengthUp,
    LengthDown,
    Switch,
    GateWhileOn,
    GateWhileOff,
    Apple,
    AppleGate,
    OneWayGate,
};

constexpr int tileCount = 14;
/// The game reads an Apple Gate that asks for more as Blank.
constexpr int mostApplesPerGate = 3;

/// The colour of a tile, with its direction or apple count if it has one.
constexpr Cell cellFor(Tile tile, int parameter = 0)
{
    constexpr std::array<std::uint32_t, tileCount> colours{
        0x000000, 0xffffff, 0x00ff00, 0xff0000, 0xff7f00, 0xffff00, 0x0000ff,
        0x007fff, 0xff00ff, 0x007f7f, 0x7f0000, 0x007f00, 0x00ff7f, 0x7f007f};
    const unsigned shift = tile == Tile::AppleGate ? 16 : tile == Tile::OneWayGate ? 8 : 0;
    return Cell{colours[static_cast<std::size_t>(tile)]
                | static_cast<unsigned>(parameter) << shift};
}

constexpr Cell cellFor(Tile tile, Direction direction)
{
    return cellFor(tile, static_cast<int>(direction));
}

/// The tile that a colour stands for, including Apple Gates that are too high for the game.
constexpr std::optional<Tile> namedTile(Cell cell)
{
    const std::uint32_t rgb = bitsOf(opaque(cell));
    if ((rgb & 0xfffffcU) == bitsOf(cellFor(Tile::Start)))
        return Tile::Start;
    if ((rgb & 0x00ffffU) == bitsOf(cellFor(Tile::AppleGate)))
        return Tile::AppleGate;
    if ((rgb & 0xfffcffU) == bitsOf(cellFor(Tile::OneWayGate)))
        return Tile::OneWayGate;
    for (int i = 0; i < tileCount; ++i) {
        if (rgb == bitsOf(cellFor(static_cast<Tile>(i))))
            return static_cast<Tile>(i);
    }
    return {};
}

constexpr int applesWanted(Cell appleGate)
{
    return pixelOf(appleGate).red;
}

/// The tile that the game sees.
constexpr Tile tileOf(Cell cell)
{
    const Tile tile = namedTile(cell).value_or(Tile::Blank);
    return tile == Tile::AppleGate && applesWanted(cell) > mostApplesPerGate ? Tile::Blank : tile;
}

/// The way that a Start or a One-Way Gate points.
constexpr Direction arrowOf(Cell cell)
{
    const Pixel pixel = pixelOf(cell);
    return static_cast<Direction>((pixel.red == 0 ? pixel.blue : pixel.green) % 4);
}

constexpr bool isUsedUp(Tile tile)
{
    return tile == Tile::SpeedUp || tile == Tile::SpeedDown || tile == Tile::LengthUp
           || tile == Tile::LengthDown || tile == Tile::Apple;
}

/// Whether `cell` stops a snake with that heading and those apples, the level being on or off.
constexpr bool isSolid(Cell cell, Direction heading, bool isOn, int apples)
{
    switch (tileOf(cell)) {
    case Tile::Wall:
        return true;
    case Tile::GateWhileOn:
        return isOn;
    case Tile::GateWhileOff:
        return !isOn;
    case Tile::AppleGate:
        return apples < applesWanted(cell);
    case Tile::OneWayGate:
        return heading == opposite(arrowOf(cell));
    default:
        return false;
    }
}

} // namespace tw::snakepp

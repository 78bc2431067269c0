#pragma once

#include "model/base/blob.h"
#include "model/base/geometry.h"
#include "model/schema/cell.h"

namespace tw {

struct TileFigure;

/// A picture in an image file of any kind.
struct Sprite
{
    Blob image;
    std::optional<Rect> part;         ///< In pixels; without it, the whole image.
    std::optional<Pixel> transparent; ///< A colour that stands for no colour.
};

/// The pictures that come with the program, for games that bring none.
enum class TileIcon : std::uint8_t {
    None,
    Wall,
    Brick,
    Platform,
    Water,
    Ladder,
    Door,
    Key,
    Gem,
    Coin,
    Star,
    Heart,
    Potion,
    Player,
    Flag,
    Enemy,
    Spikes,
    Bomb,
    Box,
    Ball,
    Goal,
    Switch,
    Tree,
    Sign,
    Left,
    Right,
    Up,
    Down,
    Hole,
};

/// As a description spells them, in the order of `TileIcon`.
inline constexpr std::array tileIconNames{
    "none", "wall",   "brick",  "platform", "water", "ladder", "door",   "key",  "gem", "coin",
    "star", "heart",  "potion", "player",   "flag",  "enemy",  "spikes", "bomb", "box", "ball",
    "goal", "switch", "tree",   "sign",     "left",  "right",  "up",     "down", "hole"};

/// How to draw a tile of a game that has no art of its own.
struct TileLook
{
    Pixel colour;
    TileIcon icon = TileIcon::None;            ///< Without one, the colour fills the cell.
    std::shared_ptr<const TileFigure> picture; ///< In place of both.
    std::optional<int> number; ///< Written on it, to tell it from others that look alike.
};

} // namespace tw

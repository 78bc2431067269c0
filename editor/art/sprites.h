#pragma once

#include "editor/art/art.h"
#include "model/schema/neighbours.h"

#include <QImage>

namespace tw {

/// The picture of a tile. Where `tint` is set, a colour that is chosen cell by cell shows through.
struct TileSprite
{
    /// Format_RGB32 if it covers its cell, and null if there is nothing to draw.
    QImage base;
    std::vector<std::uint8_t> tint; ///< Empty, or one share of 255 for each pixel.
};

/// A piece of wall whose open sides glow in the tint.
TileSprite wallSprite(Neighbours solid, QColor wall, QColor floor, int side);
/// A colour that is no tile: the tint, with a mark in its corner.
TileSprite strangerSprite(QSize size);

/// `base` with `share` 256ths of `tint` added. It must be dark enough for the sum.
constexpr QRgb tinted(QRgb base, QRgb tint, std::uint32_t share)
{
    const std::uint32_t redAndBlue = ((tint & 0xff00ffU) * share >> 8U) & 0xff00ffU;
    return base + redAndBlue + (((tint & 0xff00U) * share >> 8U) & 0xff00U);
}

} // namespace tw

#pragma once

#include "model/schema/neighbours.h"
#include "model/schema/tilelook.h"

#include <QRectF>
#include <QStringList>

namespace tw {

struct SpriteFrame
{
    Sprite sprite;
    Size size; ///< Of the sprite, in pixels.
    double seconds = 1;
};

/// A choice among the two directions of a picture.
struct Axes
{
    bool horizontal = false;
    bool vertical = false;
};

/// A sprite, still or moving, and how it is put on an area: a cell, an entity or a whole level.
/// Lengths are in the game's pixels.
struct Decal
{
    std::vector<SpriteFrame> frames; ///< At least one.
    Axes flips;
    int quarterTurns = 0;      ///< Clockwise, after the flips.
    std::optional<Pixel> tint; ///< Its colours are multiplied by this.
    bool fillsArea = true;
    std::optional<Size> size; ///< Unless it fills the area. Without this, that of its sprite.
    /// Which point of it lies on the same point of the area, in halves: 1, 2 is the bottom's
    /// middle.
    Point anchor;
    Point offset;
    Axes repeats; ///< Along these, copies of it cover the area.

    std::size_t frameAt(double seconds) const;
    /// Where a frame lies, from the top left of the area.
    QRectF placeIn(QSizeF area, std::size_t frame) const;
    /// The same with all of its copies.
    QRectF extentIn(QSizeF area, std::size_t frame) const;
};

/// One of the sprites that a figure is made of. With edge pieces, the cell's neighbours say which.
struct FigurePart
{
    /// At least one. The first is for a cell that stands alone.
    std::vector<Decal> pieces;
    /// By the bits of a `Neighbours`. Empty if it has no edge pieces.
    std::vector<std::uint8_t> pieceByPattern;
    QStringList joins;        ///< The families of tiles that count as neighbours.
    bool joinsOutside = true; ///< What lies outside the level counts too.

    /// A pattern that is not listed takes the piece of the nearest that is.
    void setEdges(std::vector<std::pair<Neighbours, Decal>> listed);
    /// All that any frame of any piece covers in an area of that size.
    QRectF extentIn(QSizeF area) const;
};

/// How a game draws a tile or an entity with its own pictures.
struct TileFigure
{
    /// From the back to the front. With none, the game draws nothing there.
    std::vector<FigurePart> parts;

    /// The one sprite that stands for it, as on its sheet in the palette. It has no image if there
    /// are no parts.
    const Sprite &chief() const;
};

} // namespace tw

#pragma once

#include "model/schema/figure.h"
#include "model/schema/schema.h"

namespace tw {

/// What lies behind all tiles.
struct Backdrop
{
    Pixel colour;
    std::vector<Decal> pictures; ///< From the back to the front. Their area is the level.
    Fields condition;            ///< It is for the levels whose properties have these values.
};

struct Scenery
{
    /// In the game's pixels. Without it cells are square, and each picture fills its area.
    std::optional<Size> cellSize;
    /// A level has the first that fits it.
    std::vector<Backdrop> backdrops;
    /// By how many cells a tile's figure can reach beyond its own.
    int overhang = 0;
};

/// In the game's pixels. For a game that names none, a cell is one pixel.
QSizeF cellSizeOf(const Schema &schema);
/// A cell's height for each unit of its width.
double cellAspectOf(const Schema &schema);
/// Null if a level with these properties has none.
const Backdrop *backdropOf(const Schema &schema, const Fields &properties);
int overhangOf(const Schema &schema);
/// That of one figure.
int overhangOf(const TileFigure &figure, QSizeF cellSize);

} // namespace tw

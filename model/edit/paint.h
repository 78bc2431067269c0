#pragma once

#include "model/edit/clip.h"
#include "model/terrain/brush.h"

namespace tw {

/// Repeats whatever is painted across the middle of the level.
struct Mirror
{
    bool leftRight = false;
    bool topBottom = false;

    friend bool operator==(Mirror, Mirror) = default;
};

/// A stamp repeated edge to edge from `origin`. It paints on its own layers.
struct Pattern
{
    Clip stamp;
    Point origin;
};
/// Blanks solid cells and spares all others, so that a corridor can run up to a Start.
struct Carving
{};
using Ink = std::variant<Cell, Pattern, Carving, TerrainInk>;

/// `cells` must lie inside.
void fillCells(Grid &grid, const CellSet &cells, Cell cell);
/// Changes the part of `cells` that lies inside the grid, and nothing else in the level.
void writeCells(Level &level, GridIndex grid, const CellSet &cells, const Ink &ink);

/// Paints those cells as the user does, under the rules of paintrules.h. All that lies outside
/// `selection` is spared, unless that is empty; only a terrain's edges are mended there.
void paint(Level &level, GridIndex grid, const CellSet &cells, const Ink &ink, Mirror mirror = {},
           const CellSet &selection = {});

/// Puts down a stamp, entities too, with its top left at `at`.
void stamp(Level &level, const Clip &clip, Point at, Mirror mirror = {});

} // namespace tw

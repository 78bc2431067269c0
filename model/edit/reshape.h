#pragma once

#include "model/level/level.h"

/// Edits that move a whole grid about. Entities and other layers stay with their cells.
namespace tw {

/// Where the old level sits in a resized one: 0 left or top, 1 middle, 2 right or bottom.
struct Anchor
{
    int across = 1;
    int down = 1;
};

/// The block of the old level's cells, perhaps reaching outside it, that a resize leaves.
Rect resizeFrame(Size from, Size to, Anchor anchor);
std::vector<Entity> entitiesOutside(const Level &level, Rect frame);
/// Crops and grows the main grid to `frame`; new cells are `fill`.
Level reframed(const Level &level, Rect frame, Cell fill);

/// A grid of fixed size can be turned only if it is square.
bool canTransform(const Level &level, GridIndex grid, Transform transform);
Level transformed(const Level &level, GridIndex grid, Transform transform);

enum class Axis : std::uint8_t { Rows, Columns };

/// Adds lines ahead of line `at`, continuing the walls that cross there. A grid of fixed size loses
/// as many at its far side, inside its border if it has one.
Level withLinesInserted(const Level &level, GridIndex grid, Axis axis, int at, int count);
/// Removes lines from `at`; a grid of fixed size gains as many at its far side.
Level withLinesDeleted(const Level &level, GridIndex grid, Axis axis, int at, int count);

} // namespace tw

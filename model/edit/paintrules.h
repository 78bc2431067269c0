#pragma once

#include "model/game/game.h"

/// What painting does to a level besides writing cells. Every way of painting comes through here.
namespace tw {

/// The start that a cell is or holds, in a game whose levels have only one. Otherwise null.
const TileKind *loneStartIn(const Schema &schema, GridIndex grid, Cell cell);
/// What is left of a cell that is or holds a tile of `family`, once that is taken off.
Cell cellWithout(const GridSpec &spec, Cell cell, const QString &family);
/// Takes a start off every cell but `spared`, and leaves what it stood on.
void removeStart(Level &level, GridIndex grid, const TileKind &start,
                 std::optional<Point> spared = {});

/// For a grid that was `before` and has been painted on. A new start takes the place of the old
/// one, and the first cell of a grid that has a switch turns that on.
void followPaintRules(Level &level, GridIndex grid, const Grid &before);

} // namespace tw

#pragma once

#include "model/schema/gridspec.h"
#include "model/schema/sheetcut.h"

namespace tw {

/// A sheet that tiles have their pictures from.
struct TileSheet
{
    Sprite whole;
    SheetCut cut;
    /// By their places. Of tiles that share a picture, it has the first.
    std::map<Point, const TileKind *> tiles;

    /// Nothing for a tile whose picture is not one of its own.
    std::optional<Point> placeOf(const TileKind &tile) const;
};

/// Those that hold several of the grid's tiles, the fullest first.
std::vector<TileSheet> sheetsOf(const GridSpec &grid);

} // namespace tw

#pragma once

#include "model/level/cellset.h"
#include "model/level/level.h"

#include <stop_token>

/// Tiles that lie in a level: what they are, and changes to them where they lie.
namespace tw {

/// What some cells of a grid hold.
struct TileCensus
{
    /// A field that some of the cells have.
    struct Field
    {
        const TileKind *tile; ///< The first that has it.
        const FieldSpec *spec;
        std::optional<Value> value; ///< Unless they differ in it.
    };

    /// The commonest first. Null stands for the values that are no tile.
    std::vector<std::pair<const TileKind *, std::int64_t>> tiles;
    std::vector<Field> fields;
    std::optional<Cell> only; ///< The value that they all have.
};

/// It points into the level's schema. Cells outside the grid are left out, here and below.
TileCensus takeTileCensus(const Level &level, GridIndex grid, const CellSet &cells,
                          const std::stop_token &stop = {});

/// Sets a field in those cells whose tile has one just like it, under the rules of painting.
void setTileField(Level &level, GridIndex grid, const CellSet &cells, const FieldSpec &field,
                  const Value &value);
/// Makes the cells another tile, under the rules of painting. Each keeps the fields that both have.
void setTileKind(Level &level, GridIndex grid, const CellSet &cells, const TileKind &kind);

} // namespace tw

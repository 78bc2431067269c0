#pragma once

#include "model/level/cellset.h"
#include "model/level/grid.h"
#include "model/schema/terrain.h"

namespace tw {

/// How well a brush repeats the levels that it was learnt from. Each level is judged by a brush
/// that has not seen it, or each quarter if there is only one level.
struct TerrainFit
{
    int edgeCells = 0;
    int exact = 0; ///< The author's piece is the brush's first choice.
    int alike = 0; ///< It is that, or a variant which the author mixes with it.

    /// Nothing if there is nothing to judge by.
    std::optional<int> percent() const
    {
        return edgeCells > 0
                   ? std::optional(static_cast<int>(std::int64_t{100} * alike / edgeCells))
                   : std::nullopt;
    }
    bool isBad() const { return percent().value_or(100) < 85; }
};

struct WeightedPiece
{
    Cell cell{};
    int weight = 1;

    friend bool operator==(WeightedPiece, WeightedPiece) = default;
};

/// The pieces that suit one pattern, the commonest first.
using PieceChoice = std::vector<WeightedPiece>;
using PieceChoices = std::array<PieceChoice, 256>; ///< By the bits of a pattern.

/// Knows which piece of a terrain goes where.
struct TerrainBrush
{
    Terrain terrain;
    PieceChoices choices;
    std::vector<Cell> joined;          ///< Other values that it has no edge towards.
    std::array<bool, 4> runsOutside{}; ///< It has no edge along that side of a level; north first.
    std::vector<Cell> surroundings;    ///< The values that usually lie round it.
    bool keepsAlpha = false;           ///< Its pieces are pixels, whose alpha may be a link.
    /// The thinnest stroke that it has pieces for. A set of shores often has none for a brook.
    int narrowest = 1;
    TerrainFit fit;

    /// False if there was nothing to learn from.
    bool canPaint() const { return !choiceFor(Neighbours::All).empty(); }
    const PieceChoice &choiceFor(Neighbours pattern) const { return choices[bitsOf(pattern)]; }
    /// A variant is chosen by the cell's place, so it is the same each time. These two need a brush
    /// that can paint.
    Cell pieceFor(Neighbours pattern, Point place) const;
    Cell middlePiece() const { return choiceFor(Neighbours::All).front().cell; }
    bool suits(Cell piece, Neighbours pattern) const;
    Neighbours patternAt(const Grid &grid, Point cell) const;
};

using TerrainBrushes = std::vector<TerrainBrush>;

/// Paints a value and then mends the terrains in and round the painted cells.
struct TerrainInk
{
    std::shared_ptr<const TerrainBrushes> brushes;
    Cell cell{};
    /// The terrain that `cell` stands for, where several have that value.
    std::optional<std::size_t> chosen;

    static TerrainInk of(std::shared_ptr<const TerrainBrushes> brushes, std::size_t chosen);
};

/// For a grid that was `before` until `painted` got the ink's value. A painted cell of a terrain
/// gets the piece that suits it, and so does a neighbour that now needs another.
void mendTerrains(Grid &grid, const Grid &before, const CellSet &painted, const TerrainInk &ink);

} // namespace tw

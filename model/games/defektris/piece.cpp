#include "model/games/defektris/piece.h"

namespace tw::defektris {
namespace {

/// A shape in the square that it turns in.
struct Outline
{
    int side = 0;
    int entryColumn = 0;
    std::array<Point, 4> cells;
};

/// In the order of `Shape`.
constexpr std::array<Outline, allShapes.size()> outlines{{
    {4, 3, {{{1, 1}, {0, 1}, {2, 1}, {3, 1}}}},
    {2, 4, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
    {3, 3, {{{1, 1}, {1, 0}, {0, 1}, {2, 1}}}},
    {3, 3, {{{1, 1}, {1, 0}, {2, 0}, {0, 1}}}},
    {3, 3, {{{1, 1}, {0, 0}, {1, 0}, {2, 1}}}},
    {3, 3, {{{1, 1}, {0, 0}, {0, 1}, {2, 1}}}},
    {3, 3, {{{1, 1}, {2, 0}, {0, 1}, {2, 1}}}},
}};

} // namespace

std::array<Point, 4> Piece::cells() const
{
    const Outline &outline = outlines[static_cast<std::size_t>(shape)];
    std::array<Point, 4> placed = outline.cells;
    for (Point &cell : placed) {
        for (int turn = 0; turn < turns; ++turn)
            cell = transformed(cell, {outline.side, outline.side}, Transform::RotateRight);
        cell = cell + Point{outline.entryColumn, 0} + shift;
    }
    return placed;
}

Piece Piece::moved(Point by) const
{
    Piece piece = *this;
    piece.shift = shift + by;
    return piece;
}

Piece Piece::turned() const
{
    Piece piece = *this;
    piece.turns = (turns + 1) % 4;
    return piece;
}

} // namespace tw::defektris

#pragma once

#include "model/game/gameinfo.h"
#include "model/level/cellset.h"
#include "model/level/grid.h"

/// Which cells a tool covers. What happens to them is in paint.h.
namespace tw {

/// An unbroken line, both ends included.
std::vector<Point> line(Point from, Point to);
/// Two straight legs at a right angle, the longer first.
std::vector<Point> elbow(Point from, Point to);
/// `to`, moved onto the row or the column of `from`, whichever is nearer.
Point inLineWith(Point from, Point to);
/// The square of `side` cells that a brush at `centre` covers.
Rect brushSquare(Point centre, int side);
CellSet thickened(std::span<const Point> points, int side);
CellSet rectangleOutline(Rect rect, int thickness);
/// The outermost cells.
CellSet borderOf(Size size);

/// The filled ellipse that touches each side of `rect`.
CellSet ellipse(Rect rect);
/// The cells of `cells` that are within `thickness` of its edge, corners counted, so that nothing
/// slips through it.
CellSet rimOf(const CellSet &cells, int thickness);
/// About `percent` in a hundred of `cells`. With one seed a cell is always in or always out, so
/// that going over a place again adds nothing.
CellSet scattered(const CellSet &cells, int percent, std::uint32_t seed);

/// The cells of one colour that join `start` side by side. Here and below, cells that mean the same
/// to `spec` count as one colour.
CellSet connectedCells(const Grid &grid, Point start, const GridSpec &spec = {});
CellSet cellsLike(const Grid &grid, Cell cell, const GridSpec &spec = {});

/// Points at a regular pitch, to which tools can snap.
struct Lattice
{
    Size pitch{4, 4};
    Point offset;

    Point nearest(Point p) const;
    friend bool operator==(const Lattice &, const Lattice &) = default;
};

} // namespace tw

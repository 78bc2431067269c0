#pragma once

#include "model/base/position.h"
#include "model/level/cellset.h"

namespace tw {

/// How the columns, or the rows, of a level go to those of a scaled one. Both are divided into the
/// same number of bands: a band is one line on the smaller side, and one or more on the other.
struct Bands
{
    std::vector<int> before; ///< Where each band starts, and then where the last one ends.
    std::vector<int> after;

    int count() const { return static_cast<int>(before.size()) - 1; }
    /// The band that holds a line of the source, or the nearest one.
    int holding(int line) const;
    /// Where a place along the source comes to lie, with each band stretched evenly.
    double stretched(double place) const;
};

/// `count` bands that share `length` lines from `first` as evenly as they can.
std::vector<int> evenCuts(int first, int length, int count);

/// Where the cells of a level lie once it is scaled. A *block* is where two bands cross.
struct Scaling
{
    Bands columns;
    Bands rows;

    Size blocks() const { return {columns.count(), rows.count()}; }
    Point blockOf(Point cell) const { return {columns.holding(cell.x), rows.holding(cell.y)}; }
    Rect before(Point block) const;
    Rect after(Point block) const;

    /// The middle of what the cell becomes.
    Point apply(Point cell) const;
    CellSet apply(const CellSet &cells) const;
    /// A point on a cell stays on one. How far it lies beside one is scaled.
    Position apply(Position point) const;
    /// Where the corner of an area comes to lie.
    Position corner(Position point) const;
    Scaling inverse() const;
};

} // namespace tw

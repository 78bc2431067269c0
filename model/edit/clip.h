#pragma once

#include "model/edit/selection.h"

#include <map>

namespace tw {

/// A piece of a level, of any shape: what is copied, stamped or moved. Places count from its top
/// left.
struct Clip
{
    const Game *game = nullptr;
    std::shared_ptr<const Schema> schema;
    GridIndex grid = GridIndex::Main; ///< Of `cells`: the lowest of its layers.
    Grid cells;
    CellSet mask; ///< The cells that belong to it.
    std::vector<Entity> entities;
    std::map<GridIndex, Grid> above; ///< Its other layers, each as large as `cells`.

    /// The selection, whose top left is that of its footprint's bounds. Upper layers that are
    /// empty there are left out.
    static Clip of(const Level &level, const GridSet &grids, const Selection &selection);

    bool isEmpty() const { return mask.isEmpty() && entities.empty(); }
    GridSet grids() const;
    /// One of `grids()`.
    const Grid &layer(GridIndex index) const { return index == grid ? cells : above.at(index); }
    /// Whether it can be put down while that grid is being edited.
    bool suits(GridIndex edited) const { return edited == grid || schema->isLayered; }
    /// Whether such a cell replaces what it is put on. The empty cells of an upper layer do not.
    bool covers(GridIndex index, Cell cell) const;
    /// Without its other layers. It keeps its size, even if nothing is left.
    Clip only(const GridSet &wanted) const;
    /// Directions turn with it.
    Clip transformed(Transform transform) const;
    /// Writes those of `cells` that fall inside `target`.
    void pasteCells(Grid &target, Point at) const;
    /// Puts the cells of each layer on that layer of the level.
    void pasteLayers(Level &level, Point at) const;
    /// A level that holds just this, for drawing it.
    Level asLevel() const;

    friend bool operator==(const Clip &, const Clip &) = default;
};

} // namespace tw

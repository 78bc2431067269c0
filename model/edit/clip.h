#pragma once

#include "model/edit/selection.h"

namespace tw {

/// A piece of a level, of any shape: what is copied, stamped or moved. Places count from its top
/// left.
struct Clip
{
    const Game *game = nullptr;
    std::shared_ptr<const Schema> schema;
    GridIndex grid = GridIndex::Main;
    Grid cells;
    CellSet mask; ///< The cells that belong to it.
    std::vector<Entity> entities;

    /// The selection, whose top left is that of its footprint's bounds.
    static Clip of(const Level &level, GridIndex grid, const Selection &selection);

    bool isEmpty() const { return mask.isEmpty() && entities.empty(); }
    /// Directions turn with it.
    Clip transformed(Transform transform) const;
    /// Writes the cells that fall inside `target`.
    void pasteCells(Grid &target, Point at) const;
    /// A level that holds just this, for drawing it.
    Level asLevel() const;

    friend bool operator==(const Clip &, const Clip &) = default;
};

} // namespace tw

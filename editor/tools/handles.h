#pragma once

#include "editor/tools/drag.h"

namespace tw {

/// A small grip on the canvas: on a selected entity, or else beside one side of the level.
struct Handle
{
    QPointF place; ///< In cells.
    std::optional<std::size_t> entity;
    Direction side = Direction::Right;
    const FieldSpec *field = nullptr; ///< Of the entity. Without one, the handle is for its size.
    /// Of a path: which point. One past the last adds a point.
    std::size_t point = 0;
    bool adds = false;
};

/// `reach` is a handle's radius in cells.
std::vector<Handle> handlesOf(const Workspace &workspace, const Level &level,
                              const Selection &selection, double reach);
std::optional<Handle> handleAt(const Workspace &workspace, const Pointer &pointer);

} // namespace tw

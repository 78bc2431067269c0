#pragma once

#include "editor/tools/drag.h"

namespace tw {

/// Shift adds to the selection and Ctrl takes from it, here and below.
DragPointer startMarquee(Workspace &workspace, const Pointer &pointer);
DragPointer startSelectSame(Workspace &workspace, const Pointer &pointer);
DragPointer startMove(Workspace &workspace, const Pointer &pointer);
/// A click takes a cell or an entity as the brush, and a drag takes a block as a stamp.
DragPointer startPick(Workspace &workspace, const Pointer &pointer);
/// Moves one side of the level in or out.
DragPointer startEdgeDrag(Workspace &workspace, Direction side);

} // namespace tw

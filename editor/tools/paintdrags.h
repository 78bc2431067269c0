#pragma once

#include "editor/tools/drag.h"

namespace tw {

/// The brush and the eraser.
DragPointer startStroke(Workspace &workspace, const Pointer &pointer);
/// The line and the rectangle. Shift keeps a line straight and a rectangle square.
DragPointer startShape(Workspace &workspace, const Pointer &pointer);
/// With Shift, every cell of that kind is filled, joined or not.
DragPointer startFill(Workspace &workspace, const Pointer &pointer);
DragPointer startCorridor(Workspace &workspace, const Pointer &pointer);

} // namespace tw

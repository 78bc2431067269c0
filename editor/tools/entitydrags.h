#pragma once

#include "editor/tools/drag.h"
#include "editor/tools/handles.h"

namespace tw {

/// A click places an entity; dragging on aims it.
DragPointer startPlacing(Workspace &workspace, const Pointer &pointer);
/// Takes an entity's direction, point, link or size to the pointer.
DragPointer startAiming(Workspace &workspace, const Handle &handle);

} // namespace tw

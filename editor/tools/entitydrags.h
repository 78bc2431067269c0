#pragma once

#include "editor/tools/drag.h"

namespace tw {

/// A click places an entity; dragging on aims it.
DragPointer startPlacing(Workspace &workspace, const Pointer &pointer);
/// Turns an entity towards the pointer, or takes its far end there along a straight line.
DragPointer startAiming(Workspace &workspace, std::size_t entity);

} // namespace tw

#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// Asks for the snap grid's pitch and offset, showing it on the canvas meanwhile.
void adjustSnapGrid(QWidget *parent, Workspace &workspace);

} // namespace tw

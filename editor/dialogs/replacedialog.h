#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// Asks which cells become which, suggesting the one at `pointed` and the brush. With a selection,
/// only cells in it change.
void replaceAll(QWidget *parent, Workspace &workspace, Point pointed);

} // namespace tw

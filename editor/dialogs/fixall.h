#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// Applies every fix that helps, as one undo step. If that takes long, it can be stopped part-way.
void fixAllProblems(QWidget *window, Workspace &workspace);

} // namespace tw

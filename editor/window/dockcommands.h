#pragma once

#include "editor/actions/actions.h"

namespace tw {

/// What the mouse does by dragging, for the panel that has the keyboard: move, size and close it.
void addDockCommands(QMainWindow &window, const CommandMenu &menu);

} // namespace tw

#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

/// With the canvas's menu for what is selected.
void addInspectorCommands(const WindowContext &context);
/// Whatever is selected: a placed tile, one or several entities, or else the level.
QWidget *makeInspector(const WindowContext &context);

} // namespace tw

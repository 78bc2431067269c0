#pragma once

#include "editor/commands/commands.h"

namespace tw {

/// The tools, which give way to play-test's controls while it runs.
void buildToolBar(QMainWindow &window, const WindowContext &context);
/// Messages, the solver's verdict, and the cell, tile and zoom under the pointer.
void buildStatusBar(QMainWindow &window, const WindowContext &context);
/// The canvas, under tabs for its grids if the level has several.
QWidget *makeCanvasPage(const WindowContext &context);

} // namespace tw

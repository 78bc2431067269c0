#pragma once

#include "editor/context/windowcontext.h"

/// What the window puts together, apart from its panels.
namespace tw {

/// The tools, which give way to play-test's controls while it runs.
void buildToolBar(QMainWindow &window, const WindowContext &context);
/// Messages, the solver's verdict, and the cell, tile and zoom under the pointer.
void buildStatusBar(QMainWindow &window, const WindowContext &context);
/// The canvas, under tabs for its grids if the level has several.
QWidget *makeCanvasPage(const WindowContext &context);

/// What the mouse does by dragging, for the panel that has the keyboard: move, size and close it.
void addDockCommands(const CommandMenu &menu);

/// What the window shows with nothing open: ways to start, recent files and the samples.
QWidget *makeWelcomePage(const WindowContext &context);

/// How the controls of a window and its dialogs take the wheel and Enter. The wheel changes only a
/// control that has the focus, and otherwise scrolls its panel. Enter in a panel's field hands the
/// keyboard back to the canvas, where the shortcuts work.
void addFieldHabits(QWidget &canvas);

} // namespace tw

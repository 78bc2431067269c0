#pragma once

#include "editor/context/windowcontext.h"

/// What the window puts together, apart from its panels.
namespace tw {

/// The object name of the button that starts and stops play-test.
constexpr const char *playButtonName = "playButton";

/// Undo, the tools and Play-test. The tools give way to play-test's controls while it runs.
void buildToolBar(QMainWindow &window, const WindowContext &context);
/// The tools by name, and the options of the one in hand.
QWidget *makeToolRow(const WindowContext &context);
/// Messages, the level's state, what is under the pointer, and the overlays.
void buildStatusBar(QMainWindow &window, const WindowContext &context);

/// What the mouse does by dragging, for the panel that has the keyboard: move, size and close it.
void addDockCommands(const CommandMenu &menu);

/// What the window shows with nothing open: ways to start, the samples and recent files.
QWidget *makeWelcomePage(const WindowContext &context);
/// A few hints for a new user, each shown once at the place where it applies.
void addHints(const WindowContext &context);

/// How the controls of a window and its dialogs take the wheel and Enter. The wheel changes only a
/// control that has the focus, and otherwise scrolls its panel. Enter in a panel's field hands the
/// keyboard back to the canvas, where the shortcuts work.
void addFieldHabits(QWidget &canvas);

} // namespace tw

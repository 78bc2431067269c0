#pragma once

#include "editor/canvas/canvas.h"

/// The panels that the window needs only to place. Each has a file of its own.
namespace tw {

/// The tiles and entities of the game, with the direction or count of the chosen one. Enter on a
/// tile gives the keyboard to `canvas`.
QWidget *makeTilePalette(Workspace &workspace, QWidget &canvas);
/// The brush as an exact colour, with what that colour means to the game.
QWidget *makeBrushColourPanel(Workspace &workspace);
/// The whole level, with the canvas's view framed on it. A click or the arrow keys move the view.
QWidget *makeMinimap(Workspace &workspace, Canvas &canvas);
/// Named stamps: those that ship with the program, and the user's, which are kept between runs.
QWidget *makeStampLibrary(Workspace &workspace);
/// The level's size, properties and attachments, built from its game's description. `resize` is the
/// command that changes its size.
QWidget *makePropertiesPanel(Workspace &workspace, QAction *resize);
/// The level's entities in file order, and the fields of the selected ones. A change goes to all of
/// those. `commands` act on the selection, and get a button each.
QWidget *makeEntityPanel(Workspace &workspace, const QList<QAction *> &commands);
/// The kind, place and fields of the selected entities. A change goes to all that have the field.
QWidget *makeEntityForm(Workspace &workspace);
/// The level's name, status and note, and the list of its markers and accepted warnings.
QWidget *makeNotesPanel(Workspace &workspace, Canvas &canvas);

} // namespace tw

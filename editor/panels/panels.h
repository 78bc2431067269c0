#pragma once

#include "editor/context/windowcontext.h"

/// The panels that the window needs only to place. Each has a file of its own.
namespace tw {

/// All that can be painted with: layers, tiles, stamps and the exact colour. `title` gets its tabs.
QWidget *makeTilesPanel(const WindowContext &context, QLayout &title);
/// The level's layers or patterns, to choose from. It is hidden where there is only one.
QWidget *makeLayerList(Workspace &workspace);
/// The terrain brushes, and those that are proposed. It is hidden where there are none.
QWidget *makeTerrainList(Workspace &workspace, QWidget &canvas);
/// Makes a piece that was painted by hand a terrain brush's own. It shows only after such a stroke.
QWidget *makeTeachButton(Workspace &workspace, QWidget &canvas);
/// The tiles and entities of the game, with the direction or count of the chosen one. Enter on a
/// tile gives the keyboard to `canvas`.
QWidget *makeTilePalette(Workspace &workspace, QWidget &canvas);
/// The sheets that the tiles' pictures are from. A picture picked there is the brush, and a block
/// of them a stamp. `setOffered` hears whether the layer being edited has any.
QWidget *makeSheetPalette(Workspace &workspace, QWidget &canvas,
                          std::function<void(bool)> setOffered);
/// In a corner of the canvas while that is zoomed in: the whole level, with the view framed on it.
/// A click or the arrow keys move the view.
void addMinimap(const WindowContext &context);
/// Named stamps: those that ship with the program, and the user's, which are kept between runs.
QWidget *makeStampLibrary(const WindowContext &context);

} // namespace tw

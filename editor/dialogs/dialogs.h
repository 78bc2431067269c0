#pragma once

#include "editor/actions/actions.h"
#include "editor/workspace/workspace.h"

/// The small dialogs of the window, a file to each.
namespace tw {

/// A list of every command that narrows as the user types, and runs the chosen one.
void findAndRunCommand(QWidget *parent, const Actions &actions);

/// Shows the pages of docs/, which are built into the program, beside the window.
void showManual(QWidget *parent);

/// Asks for a game, a size, and whether to start from a room or from solid wall.
std::optional<Level> askForNewLevel(QWidget *parent, const Game *suggested,
                                    const Level *model = nullptr);

/// Asks which cells become which, suggesting the one at `pointed` and the brush. With a selection,
/// only cells in it change.
void replaceAll(QWidget *parent, Workspace &workspace, Point pointed);

struct Resizing
{
    Rect frame; ///< The new level, in the old one's cells.
    Cell fill{};
};

/// Asks for a size and an anchor, showing what would be cut off.
std::optional<Resizing> askForResize(QWidget *parent, const Scene &scene);

/// Asks for the snap grid's pitch and offset, showing it on the canvas meanwhile.
void adjustSnapGrid(QWidget *parent, Workspace &workspace);

} // namespace tw

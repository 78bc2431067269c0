#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

/// Whether a game's levels have colours of their own, for the Palette panel to edit.
bool hasPalette(const Game &game);
void addPaletteCommands(const WindowContext &context);
/// The sliders for the palette of the level being edited.
QWidget *makePalettePanel(const WindowContext &context);
/// The brush as an exact colour, with what that colour means to the game.
QWidget *makeBrushColourPanel(Workspace &workspace);

} // namespace tw

#pragma once

#include "model/edit/clip.h"

namespace tw {

/// Puts it there for Tilewright, and as a picture with one pixel a cell for image editors.
void copyToClipboard(const Clip &clip);
/// What the clipboard holds, as a piece of this game's grid.
Result<Clip> clipFromClipboard(const Game &game, GridIndex grid);

} // namespace tw

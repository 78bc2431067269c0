#pragma once

#include "model/edit/clip.h"

class QWidget;

/// Both show progress over `window` if they take long.
namespace tw {

/// Puts it there for Tilewright, and as a picture with one pixel a cell for image editors. False if
/// that was cancelled.
bool copyToClipboard(const Clip &clip, QWidget *window = nullptr);

struct Pasted
{
    Clip clip;
    QString loss; ///< Says what could not come along, if anything.
};

/// What the clipboard holds, as a piece of this game's grid or of its layers.
Result<Pasted> clipFromClipboard(const Game &game, GridIndex grid, QWidget *window = nullptr);

} // namespace tw

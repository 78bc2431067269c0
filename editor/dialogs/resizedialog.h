#pragma once

#include "editor/art/art.h"

class QWidget;

namespace tw {

struct Resizing
{
    Rect frame; ///< The new level, in the old one's cells.
    Cell fill{};
};

/// Asks for a size and an anchor, showing what would be cut off. Gives the resized level.
std::optional<Resizing> askForResize(QWidget *parent, const Scene &scene);

} // namespace tw

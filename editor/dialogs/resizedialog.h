#pragma once

#include "editor/art/art.h"

class QWidget;

namespace tw {

/// Asks for a size and an anchor, showing what would be cut off. Gives the resized level.
std::optional<Level> askForResize(QWidget *parent, const Scene &scene);

} // namespace tw

#pragma once

#include "model/schema/tilelook.h"

namespace tw {

/// How a game draws a tile or an entity with its own pictures.
struct TileFigure
{
    Sprite sprite;

    /// The one sprite that stands for it, as on its sheet in the palette.
    const Sprite &chief() const { return sprite; }
};

} // namespace tw

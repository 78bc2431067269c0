#pragma once

#include "model/schema/tilelook.h"

#include <QImage>

namespace tw {

/// Null if its file is no picture. Sheets are decoded once, and kept for a while.
QImage imageOf(const Sprite &sprite);

/// Its mean colour, whose alpha says how much of its area is covered.
std::optional<Pixel> tintOf(const Sprite &sprite);

} // namespace tw

#pragma once

#include "model/schema/tilelook.h"

#include <QImage>

namespace tw {

/// Null if its file is no picture. Sheets are decoded once, and kept for a while.
QImage imageOf(const Sprite &sprite);

/// The colour that a picture file evidently keeps for "no colour": pure magenta, if the file has it
/// in a corner, has other colours too, and has no transparent pixel.
std::optional<Pixel> evidentColourKey(const Blob &file);

/// Its mean colour, whose alpha says how much of its area is covered.
std::optional<Pixel> tintOf(const Sprite &sprite);

} // namespace tw

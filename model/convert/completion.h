#pragma once

#include "model/convert/conversion.h"

namespace tw {

/// Lets the game make the level suit it, does `more` to it if that is set, and reports what
/// changed.
void completeAndReport(Conversion &conversion, const LevelEdit &more = {});

} // namespace tw

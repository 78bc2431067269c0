#pragma once

#include "model/convert/conversion.h"

namespace tw {

/// Lets the game make the level suit it, does `more` to it if that is set, and reports what
/// changed.
void completeAndReport(Conversion &conversion, const LevelEdit &more = {});

/// Scales a conversion that still has the size of its source, and lets the game complete it.
void fitAndComplete(const FlatMap &source, const ConversionOptions &options,
                    Conversion &conversion);

} // namespace tw

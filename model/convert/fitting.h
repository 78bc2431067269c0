#pragma once

#include "model/convert/conversion.h"

namespace tw {

/// Scales a conversion that still has the size of its source, and lets the game complete it.
void fitAndComplete(const FlatMap &source, const ConversionOptions &options,
                    Conversion &conversion);

} // namespace tw

#pragma once

#include "model/convert/conversion.h"

namespace tw {

/// The options' mapping, with the rules that their other choices stand for: dark walls, and what
/// makes a fitted level playable. A rule that the mapping has already stays.
Mapping withImpliedRules(const FlatMap &source, const ConversionOptions &options);

/// Whether a picture looks like ink on paper, and not like a level's own picture.
bool seemsToHaveDarkWalls(const FlatMap &source);

} // namespace tw

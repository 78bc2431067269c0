#pragma once

#include "model/compare/sheet.h"

/// Finds the rows or the columns of a sheet again in a later version of it.
namespace tw {

/// The unit of costs is a quarter of a stroke, which paints neighbouring cells with one value.
constexpr int strokeCost = 4;

/// Compares the lines at the places that `crossing` pairs.
Pairing pairLines(const Sheet &before, const Sheet &after, Sheet::Axis axis,
                  const Pairing &crossing);

/// As a text diff does, to which two rows are either equal or not.
Pairing pairRowsAsText(const Sheet &before, const Sheet &after);

/// For a start, while it is not known which places of the lines belong together.
Pairing pairLinesRoughly(const Sheet &before, const Sheet &after, Sheet::Axis axis);

} // namespace tw

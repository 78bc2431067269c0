#pragma once

#include "io/codec/rows/rowsources.h"
#include "io/codec/rows/textpatch.h"

namespace tw::described {

/// What takes the place of a layer's text, from the start of its first row to the end of its last.
/// Each row of `grid` is written with as many cells as `lengths` says. A row keeps its spelling and
/// its remark wherever it goes, while the commas and brackets go by its place.
QString rewrittenRows(const LevelText &text, std::size_t layer, const Grid &grid,
                      const GridSources &sources, const std::vector<int> &lengths, Mending mending);

} // namespace tw::described

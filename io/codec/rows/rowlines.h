#pragma once

#include "io/codec/rows/rowfinder.h"
#include "io/codec/rows/rowsspec.h"

namespace tw::described {

/// The lines of a `part` of the text, judged by the tiles of a layer. Where the code puts several
/// rows in a line, or spreads a row over several, each row counts as one line.
std::vector<RowLine> rowLinesIn(const RowsSpec &spec, std::size_t layer, QStringView text,
                                TextRange part);

} // namespace tw::described

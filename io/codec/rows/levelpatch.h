#pragma once

#include "io/codec/rows/leveltext.h"
#include "model/compare/pairing.h"

namespace tw::rows {

/// What a patch does besides, for the fix of a fault in the text.
struct Mending
{
    bool fillsRows = false;    ///< Short and missing rows are made whole.
    bool respellsRows = false; ///< With the description's separator.
    bool setsHeader = false;   ///< Its sizes are made true, and it is added if it is missing.
    bool startsAfresh = false; ///< It is another level, which takes only the form of the text.
};

/// The text with no more changed than it takes to say `level`.
QString patchedText(const LevelText &text, const Level &level, Mending mending = {});

/// For a level that has no text yet.
QString freshText(const RowsSpec &spec, const Level &level);

// The parts of `patchedText`.

/// Which old row and column each row and column of an edited grid has come from.
struct GridSources
{
    Partners rows;
    Partners columns;
};

GridSources sourcesBetween(const Grid &before, const Grid &now);

std::vector<Cell> cellsOfRow(const Grid &grid, int y);

/// What takes the place of a layer's text, from the start of its first row to the end of its last.
/// Each row of `grid` is written with as many cells as `lengths` says. A row keeps its spelling and
/// its remark wherever it goes, while the commas and brackets go by its place.
QString rewrittenRows(const LevelText &text, std::size_t layer, const Grid &grid,
                      const GridSources &sources, const std::vector<int> &lengths, Mending mending);

/// Makes the entity lines of `text` say `entities`, in their order. A line that stays changes only
/// in its changed values. A new one is spelt like the nearest of its kind; the first of all follows
/// the rows. Gives the entities that the text holds, the header's first, with indices for links.
Entities patchEntityLines(const LevelText &text, const Entities &entities, TextPatch &patch);

} // namespace tw::rows

#pragma once

#include "io/codec/rows/leveltext.h"

namespace tw::described {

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

} // namespace tw::described

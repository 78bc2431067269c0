#pragma once

#include "io/codec/rows/leveltext.h"

namespace tw::described {

/// Makes the entity lines of `text` say `entities`. A line that is left changes only in its changed
/// values. A new one follows its like and is spelt as that is, or else it follows the rows.
/// Gives the entities in the order of the new text, the header's first, with indices for links.
Entities patchEntityLines(const LevelText &text, const Entities &entities, TextPatch &patch);

} // namespace tw::described

#pragma once

#include "model/compare/alignment.h"
#include "model/compare/storage.h"
#include "model/compare/threeway.h"

namespace tw {

/// The grids that entities and notes stand on: the main one, and those that lie over it.
Planes groundOf(const Level &level);

struct GroundMerge
{
    /// Each with the merged grids, and with its own entities and notes at their places on those.
    Three<Level> levels;
    Grid unshown; ///< See `Storage`.
    Conflicts conflicts;
    int reshapedRows = 0; ///< How many sides have inserted or deleted rows.
    bool keepsColumns = true;
};

/// Merges all grids of a level. The error says why the changes of the two sides cannot be placed.
Result<GroundMerge> mergeGround(const Three<Level> &levels, const Storage &storage);

} // namespace tw

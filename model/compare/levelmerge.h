#pragma once

#include "model/compare/storage.h"
#include "model/compare/threeway.h"

namespace tw {

struct LevelMerge
{
    Level level; ///< Where there is a conflict, it has ours.
    Conflicts conflicts;
    /// Nothing of theirs could be placed, so `level` is just ours, and the one conflict says why.
    bool isAllOurs = false;
};

/// Applies to `ours` what `theirs` has changed since `base`.
LevelMerge mergeLevels(const Level &base, const Level &ours, const Level &theirs,
                       const Storage &storage = {});

} // namespace tw

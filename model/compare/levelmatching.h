#pragma once

#include "model/bank/bank.h"
#include "model/compare/storage.h"

namespace tw {

struct LevelMatch
{
    Slot slot = Slot::First;
    bool isSure = true; ///< False if another level could be that one just as well.
};

/// For each level of `before` that is still there, which it is in `after`: an equal level, or else
/// the most alike, or else the one that has taken its place. Fails if a level cannot be read.
Result<std::map<Slot, LevelMatch>> matchLevels(const Bank &before, const Bank &after,
                                               const Storage &storage);

} // namespace tw

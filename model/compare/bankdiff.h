#pragma once

#include "model/bank/bank.h"
#include "model/compare/leveldiff.h"

namespace tw {

struct LevelChange
{
    std::optional<Slot> before;
    std::optional<Slot> after;
    std::optional<LevelDiff> diff; ///< Of one that was edited, and perhaps moved too.
    std::optional<std::pair<QString, QString>> files; ///< Before and after, if it has a new one.

    bool isOnlyMoved() const { return before && after && !diff; }
    /// As in JSON.
    const char *word() const
    {
        return !before ? "added" : !after ? "removed" : diff ? "edited" : "moved";
    }
    Slot slot() const { return after ? *after : *before; }
    /// "Level 3: edited", "Level 2: moved from 5".
    QString heading() const;
};

/// In the order of their slots.
Result<std::vector<LevelChange>> changesBetween(const Bank &before, const Bank &after,
                                                const Storage &storage = {});

} // namespace tw

#pragma once

#include "model/bank/bank.h"
#include "model/compare/leveldiff.h"

namespace tw {

struct LevelChange
{
    enum class Kind : std::uint8_t { Edited, Added, Removed, Moved };

    std::optional<Slot> before;
    std::optional<Slot> after;
    std::optional<LevelDiff> diff; ///< Of one that was edited, and perhaps moved too.
    std::optional<std::pair<QString, QString>> files; ///< Before and after, if it has a new one.

    Kind kind() const
    {
        return !before ? Kind::Added : !after ? Kind::Removed : diff ? Kind::Edited : Kind::Moved;
    }
    Slot slot() const { return after ? *after : *before; }
    /// "Level 3: edited", "Level 2: moved from 5".
    QString heading() const;
};

constexpr const char *wordFor(LevelChange::Kind kind)
{
    constexpr std::array words{"edited", "added", "removed", "moved"};
    return words[static_cast<std::size_t>(kind)];
}

/// In the order of their slots.
Result<std::vector<LevelChange>> changesBetween(const Bank &before, const Bank &after,
                                                const Storage &storage = {});

} // namespace tw

#pragma once

#include "model/game/gameinfo.h"
#include "model/level/level.h"
#include "model/play/solution.h"

namespace tw {

enum class Need : std::uint8_t { Needed, Skippable, Unknown };

/// "needed", "skippable" or "unknown", as in JSON.
constexpr const char *wordFor(Need need)
{
    constexpr std::array words{"needed", "skippable", "unknown"};
    return words[static_cast<std::size_t>(need)];
}

/// One pick-up, or the cells of one switch or gate that lie side by side.
struct AuditItem
{
    const TileKind *tile = nullptr;
    CellSet cells;
    Need need = Need::Unknown;
    Moves moves; ///< If it is skippable: a win that never enters its cells.
};

struct Audit
{
    std::vector<AuditItem> items; ///< In reading order.
    QString reason;               ///< Why none has an answer, if the level itself has no known win.
    std::optional<Error> fault;   ///< An error in the script that keeps it from having one.
};

/// Asks of each item whether the level can be won without it. `options` are those of each search.
Audit audit(const Level &level, const SolveOptions &options);

} // namespace tw

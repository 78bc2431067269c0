#pragma once

#include "model/base/timebudget.h"
#include "model/rules/rules.h"

namespace tw::rules {

/// Which of the rules' hints a search trusts.
struct Plan
{
    bool takesBigMoves = false;
    bool prunes = false;
    bool estimates = false; ///< Without that, the first win that it finds has the fewest keys.
    std::int64_t mostStates = std::numeric_limits<std::int64_t>::max();
    std::int64_t mostWork = std::numeric_limits<std::int64_t>::max(); ///< As `Rules::work`.
};

struct Finding
{
    enum class End : std::uint8_t {
        Won,
        Exhausted,
        OutOfTime,
        OutOfMemory,
        Chance,
        Fault,
        LostTheWalker, ///< There came to be none, or several.
    };

    End end = End::Exhausted;
    Moves moves;       ///< To the win, or to the fault.
    QStringList hints; ///< The rules' functions that made it leave states out.
    std::int64_t states = 0;
    std::int64_t peakBytes = 0;
    std::optional<Error> fault;
};

/// Searches from the base of the rules' world.
Finding search(Rules &rules, const Game &game, const Plan &plan, const SolveOptions &options,
               TimeBudget &time);

} // namespace tw::rules

#pragma once

#include "editor/play/playdriver.h"
#include "model/bank/bank.h"
#include "model/solve/solving.h"

namespace tw {

/// What testing has shown about one level, for as long as it is open.
struct TestRecord
{
    std::optional<Run> lastRun;
    std::optional<Level> lastLevel; ///< The level that run was played on.
    std::vector<RoutePoint> trail;
    std::vector<Point> deaths;

    /// A win that avoids cells which were meant to be needed, and the state that it was found in.
    std::optional<std::pair<Revision, Route>> shortcut;
};

using TestRecords = std::map<LevelId, TestRecord>;

} // namespace tw

#pragma once

#include "model/solve/solving.h"

/// What the solver has found out about a level, and how that is put to people.
namespace tw {

struct Solved
{
    Solution solution;
    std::optional<Route> route;
    std::optional<CellSet> reach;
};

/// "31 moves", or "≤24 s" where a shorter win may exist; empty without a route.
QString lengthOf(const Solved &solved);
/// "Winnable in at most 24.1 s; 0.29 s for the tightest turn", or why not.
QString summaryOf(const Solved &solved);
/// The tightest, unless it is a first turn that the countdown gives more time than the whole run.
std::optional<RouteTurn> notableTurn(const Route &route);
QString secondsText(Seconds time);

} // namespace tw

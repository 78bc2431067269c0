#pragma once

#include "model/level/level.h"
#include "model/play/solution.h"

namespace tw::snakepp::solver {

/// Solved only with moves that won in `SnakePlay`, impossible only with a proof, else unknown.
/// A level always gets the same route.
Solution solve(const Level &level, const SolveOptions &options);

/// Every cell that the snake might enter: its body, speed and length are not minded.
/// Nothing if it is stopped.
std::optional<CellSet> reachableCells(const Level &level, const std::stop_token &stop = {});

} // namespace tw::snakepp::solver

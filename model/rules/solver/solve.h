#pragma once

#include "model/rules/rules.h"

namespace tw::rules {

/// Solves any level whose rules use no chance. `rules` must be fresh. A win is played again in
/// `Game::startPlay` before it is reported, so no hint can make it wrong.
Solution solve(Rules &rules, const Level &level, const SolveOptions &options);

} // namespace tw::rules

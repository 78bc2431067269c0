#pragma once

#include "model/games/snakepp/solver/attempt.h"
#include "model/games/snakepp/solver/territory.h"

/// The answers other than a win, in words.
namespace tw::snakepp::solver {

/// Impossible, for what can be seen without a search; or nothing.
std::optional<Solution> hopelessStart(const Board &board);
/// Impossible, for a territory that reached no End.
Solution outOfReach(const Board &board, const Territory &territory, Budget &budget);
/// Impossible, for an exhausted search. `lastTry` is the last route that nearly won, if any did.
Solution exhausted(const std::optional<Attempt> &lastTry);
/// Unknown.
Solution gaveUp(Limit limit);

} // namespace tw::snakepp::solver

#pragma once

#include "model/game/game.h"

/// What the editor makes of a solution, for any game.
namespace tw {

constexpr QLatin1StringView unwinnableCode("unwinnable");

/// The `unwinnable` error, if the solver proved it. The caller adds the file and the slot.
std::optional<Problem> unwinnableProblem(const Solution &solution);

/// An error in the game's script, with the moves that lead to it added to its cause.
Error withMovesTo(Error fault, const Game &game, const Moves &moves, Seed seed = {});

struct RoutePoint
{
    Point at;
    Seconds time{0};  ///< Since play began.
    Seconds sight{0}; ///< How long the camera's top or bottom edge is ahead, at the speed here.
};

struct RouteTurn
{
    std::size_t point = 0; ///< An index into `Route::points`, and so also the moves played.
    Point at;
    Direction heading = Direction::Right; ///< After the turn.
    Seconds time{0}; ///< Since the turn before; for the first, since the countdown began.
};

/// A play, measured as a person would meet it.
struct Route
{
    /// The start, then one a move. Neighbours are equal where the player stands still, and lie
    /// on opposite edges where the level wraps.
    std::vector<RoutePoint> points;
    std::vector<RouteTurn> turns;
    bool isTimed = true; ///< If not, the game waits for each key: it has no turns to be quick for.

    CellSet cells() const;
    Seconds totalTime() const { return points.back().time; }
    /// The first of those with the least time; nothing on a straight route.
    std::optional<RouteTurn> tightestTurn() const;
};

/// Plays `moves` until they or the game end.
Result<Route> analyseRoute(const Level &level, const Moves &moves, const PlayOptions &options = {});

/// The route of a solution that wins.
std::optional<Route> routeOf(const Level &level, const Solution &solution);

} // namespace tw

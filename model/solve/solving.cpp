#include "model/solve/solving.h"

#include "model/base/tr.h"

namespace tw {
namespace {

/// The way from a cell to its neighbour, perhaps across the seam. Where a level is so narrow that
/// two ways lead there, it is `likeliest` if that is one of them.
std::optional<Direction> headingBetween(Point from, Point to, Size size,
                                        std::optional<Direction> likeliest)
{
    const auto leadsThere = [&](Direction way) { return size.wrapped(from + offset(way)) == to; };
    if (from == to)
        return {};
    if (likeliest && leadsThere(*likeliest))
        return likeliest;
    const auto found = std::ranges::find_if(allDirections, leadsThere);
    return found == allDirections.end() ? std::nullopt : std::optional(*found);
}

std::vector<RouteTurn> turnsOf(const std::vector<RoutePoint> &points, const Level &level)
{
    std::vector<RouteTurn> turns;
    std::optional<Direction> heading;
    Seconds lastTurn = -level.game->info().countdown;
    std::size_t arrival = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const RoutePoint &corner = points[arrival];
        const auto next = headingBetween(corner.at, points[i].at, level.size(), heading);
        if (next && heading && next != heading) {
            turns.push_back({arrival, corner.at, *next, corner.time - lastTurn});
            lastTurn = corner.time;
        }
        if (points[i].at != corner.at) {
            heading = next;
            arrival = i;
        }
    }
    return turns;
}

} // namespace

std::optional<Problem> unwinnableProblem(const Solution &solution)
{
    if (solution.verdict != Verdict::Impossible)
        return {};
    return Problem{.code = unwinnableCode, .message = solution.reason, .at = solution.obstacle};
}

Error withMovesTo(Error fault, const Game &game, const Moves &moves, Seed seed)
{
    if (moves.empty())
        return fault;
    const QString text = game.movesText(moves);
    fault.cause = seed == Seed{}
                      ? Tr::tr("%1 (after the moves %2)").arg(fault.cause, text)
                      : Tr::tr("%1 (after the moves %2, with the seed %3)")
                            .arg(fault.cause, text, QString::number(static_cast<qint64>(seed)));
    return fault;
}

CellSet Route::cells() const
{
    std::vector<Point> visited(points.size());
    std::ranges::transform(points, visited.begin(), &RoutePoint::at);
    return CellSet::of(visited);
}

std::optional<RouteTurn> Route::tightestTurn() const
{
    // Times are differences of long sums, so equal ones can differ in their last bits.
    const auto rounded = [](const RouteTurn &turn) {
        return std::chrono::round<std::chrono::microseconds>(turn.time);
    };
    return turns.empty() ? std::nullopt : std::optional(std::ranges::min(turns, {}, rounded));
}

Result<Route> analyseRoute(const Level &level, const Moves &moves, const PlayOptions &options)
{
    const Result<std::unique_ptr<Play>> started = level.game->startPlay(level, options);
    if (!started)
        return started.error();
    Play &play = **started;
    Route route;
    Seconds time{0};
    const int rows = level.game->info().camera.value_or(level.size()).height;
    const auto addPoint = [&] {
        route.points.push_back({play.position(), time, play.stepTime({}) * rows / 2});
    };
    addPoint();
    for (const Input input : moves) {
        if (play.outcome() != Outcome::Playing)
            break;
        time += play.stepTime(input);
        play.step(input);
        addPoint();
    }
    route.isTimed = !level.game->info().isTurnBased;
    if (route.isTimed)
        route.turns = turnsOf(route.points, level);
    return route;
}

std::optional<Route> routeOf(const Level &level, const Solution &solution)
{
    if (solution.verdict != Verdict::Solved)
        return {};
    Result<Route> route = analyseRoute(level, solution.moves);
    return route ? std::optional(std::move(*route)) : std::nullopt;
}

} // namespace tw

#include "model/games/snakepp/solver/reasons.h"

#include "model/base/tr.h"

namespace tw::snakepp::solver {
namespace {

Solution impossible(QString reason, std::optional<Point> obstacle = {})
{
    return {.verdict = Verdict::Impossible, .reason = std::move(reason), .obstacle = obstacle};
}

QString whyShut(const Board &board, const Territory &territory, Place place)
{
    if (board.isAvoided(place))
        return Tr::tr("No End can be reached without entering a cell that is to be avoided.");
    switch (board.tile(place)) {
    case Tile::GateWhileOn:
    case Tile::GateWhileOff:
        return Tr::tr(
            "No End can be reached: an On/Off Gate is shut whenever the snake gets to it.");
    case Tile::AppleGate:
        return Tr::tr("No End can be reached: a gate wants %n apple(s), and the snake can get %1.",
                      nullptr, applesWanted(board.setup().grid.at(board.pointOf(place))))
            .arg(territory.apples());
    case Tile::OneWayGate:
        return Tr::tr("No End can be reached: a One-Way Gate points against the snake.");
    default:
        return Tr::tr("No End can be reached: the snake has no room to turn round.");
    }
}

std::optional<Point> firstEnd(const Board &board, Budget &budget)
{
    for (Place place = 0; place < board.placeCount() && budget.tick(); ++place) {
        if (board.tile(place) == Tile::End)
            return board.pointOf(place);
    }
    return {};
}

} // namespace

std::optional<Solution> hopelessStart(const Board &board)
{
    if (board.count(Tile::End) == 0)
        return impossible(Tr::tr("The level has no End."));
    if (SnakePlay(board.setup()).outcome() == Outcome::Lost)
        return impossible(Tr::tr("The snake dies before its first move."), board.setup().start.at);
    return {};
}

Solution outOfReach(const Board &board, const Territory &territory, Budget &budget)
{
    if (const std::optional<Place> place = territory.obstacle(budget))
        return impossible(whyShut(board, territory, *place), board.pointOf(*place));
    if (budget.reached() != Limit::None)
        return impossible(Tr::tr("No End can be reached."));
    return impossible(Tr::tr("No End can be reached: walls close it off."),
                      firstEnd(board, budget));
}

Solution exhausted(const std::optional<Attempt> &lastTry)
{
    if (!lastTry) {
        return impossible(Tr::tr("No route wins: the snake cannot get what opens the gates and "
                                 "then get through them to an End."));
    }
    switch (lastTry->death) {
    case Death::Stopped:
        return impossible(
            Tr::tr("No route wins. On the most promising, the snake slows to a stop."),
            lastTry->lostAt);
    case Death::Shrank:
        return impossible(
            Tr::tr("No route wins. On the most promising, the snake shrinks to nothing."),
            lastTry->lostAt);
    default:
        return impossible(
            Tr::tr("No route wins. On the most promising, the snake's own body is in the way."),
            lastTry->lostAt);
    }
}

Solution gaveUp(Limit limit)
{
    switch (limit) {
    case Limit::Time:
        return {.reason = Tr::tr("The solver ran out of time.")};
    case Limit::Stop:
        return {.reason = Tr::tr("The solver was stopped.")};
    default:
        return {.reason = Tr::tr("The solver ran out of memory.")};
    }
}

} // namespace tw::snakepp::solver

#include "model/check/fixing.h"
#include "model/fit/fit.h"
#include "model/game/game.h"

namespace tw {
namespace {

/// Each round checks the whole level, so a large one gets fewer.
constexpr std::int64_t mostRounds = 400;
constexpr std::int64_t mostCellsChecked = 20'000'000;

bool tryFix(const Problem &error, Level &level)
{
    const LevelEdit *edit = error.fix ? std::get_if<LevelEdit>(&error.fix->edit) : nullptr;
    const Level before = level;
    if (edit)
        applyLevelFix(*edit, level);
    return level.grids != before.grids || level.entities != before.entities;
}

/// The free floor that the player gets to. The cells nearest to `home` come first or, without
/// that, those with the most room around them.
std::vector<Point> freeCells(const Level &level, std::optional<Point> home)
{
    const auto isFree = [&](Point at) {
        return level.grid().contains(at) && level.grid().at(at) == level.schema->grid().blank;
    };
    std::vector<std::pair<int, Point>> ranked;
    level.game->reachable(level).value_or(CellSet(level.grid().bounds())).forEach([&](Point at) {
        const auto isFreeBeside = [&](Direction way) { return isFree(at + offset(way)); };
        if (isFree(at) && home)
            ranked.emplace_back(stepsBetween(at, *home), at);
        else if (isFree(at))
            ranked.emplace_back(-std::ranges::count_if(allDirections, isFreeBeside), at);
    });
    std::ranges::sort(ranked);
    std::vector<Point> cells;
    std::ranges::transform(ranked, std::back_inserter(cells), &std::pair<int, Point>::second);
    return cells;
}

/// `attempt` counts up, so that a tile which is no better off goes somewhere else next time. `home`
/// is where the first such tile stood.
bool tryMove(const Problem &error, std::size_t attempt, std::optional<Point> &home, Level &level)
{
    const GridSpec &spec = level.schema->grid(error.grid);
    Grid &grid = level.grid(error.grid);
    const TileKind *tile =
        error.at && grid.contains(*error.at) ? spec.tileOf(grid.at(*error.at)) : nullptr;
    if (!tile || tile->role == Role::Floor || tile->role == Role::Solid
        || grid.size() != level.size())
        return false;
    const Cell moved = grid.at(*error.at);
    grid.set(*error.at, spec.blank);
    home = home.value_or(*error.at);
    const std::vector<Point> places = freeCells(level, attempt % 2 == 0 ? home : std::nullopt);
    const Point to = places.empty() ? *error.at : places[attempt / 2 % places.size()];
    grid.set(grid.at(to) == spec.blank ? to : *error.at, moved);
    return !places.empty();
}

} // namespace

void mendErrors(Level &level)
{
    const std::int64_t rounds =
        std::clamp<std::int64_t>(mostCellsChecked / level.size().area(), 1, mostRounds);
    std::optional<Point> home;
    for (std::int64_t round = 0; round < rounds; ++round) {
        Problems errors = level.game->check(level, Purpose::Played);
        std::erase_if(errors, [](const Problem &each) { return each.severity != Severity::Error; });
        if (std::ranges::none_of(errors, [&](const Problem &error) { return tryFix(error, level); })
            && std::ranges::none_of(
                errors, [&](const Problem &error) { return tryMove(error, round, home, level); }))
            return;
    }
}

} // namespace tw

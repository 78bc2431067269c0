#include "model/bot/audit.h"

#include "model/base/crew.h"
#include "model/game/game.h"
#include "model/solve/solving.h"

#include <set>

namespace tw {

namespace {

/// The cells that are joined to `start` and hold the same. It takes them out of `left`.
CellSet takeGroup(const Grid &grid, Point start, std::set<Point> &left)
{
    std::vector<Point> group{start};
    for (std::size_t i = 0; i < group.size(); ++i) {
        for (const Direction way : allDirections) {
            if (const Point next = group[i] + offset(way);
                left.contains(next) && grid.at(next) == grid.at(start)) {
                left.erase(next);
                group.push_back(next);
            }
        }
    }
    return CellSet::of(group);
}

void addItems(const Level &level, GridIndex index, std::vector<AuditItem> &items)
{
    const GridSpec &spec = level.schema->grid(index);
    const Grid &grid = level.grid(index);
    std::set<Point> left;
    grid.forEachRun([&](Point start, int length, Cell cell) {
        const TileKind *tile = spec.tileOf(spec.significant(cell));
        for (int i = 0; tile && level.game->isAudited(*tile) && i < length; ++i)
            left.insert(start + Point{i, 0});
    });
    while (!left.empty()) {
        const Point first = left.extract(left.begin()).value();
        const TileKind *tile = spec.tileOf(spec.significant(grid.at(first)));
        items.push_back({tile, tile->role == Role::PickUp ? CellSet(Rect{first, {1, 1}})
                                                          : takeGroup(grid, first, left)});
    }
}

/// Every item that a win passes by is skippable, with no search of its own.
void skipBy(const Level &level, const Moves &win, std::vector<AuditItem> &items)
{
    const Result<Route> route = analyseRoute(level, win);
    const CellSet entered = route ? route->cells() : CellSet(level.grid().bounds());
    for (AuditItem &item : items) {
        bool isEntered = item.need != Need::Unknown;
        item.cells.forEach([&](Point cell) { isEntered = isEntered || entered.contains(cell); });
        if (!isEntered)
            std::tie(item.need, item.moves) = std::pair(Need::Skippable, win);
    }
}

} // namespace

Audit audit(const Level &level, const SolveOptions &options)
{
    Audit found;
    for (std::size_t i = 0; i < (level.schema->isLayered ? level.grids.size() : 1); ++i)
        addItems(level, static_cast<GridIndex>(i), found.items);
    if (found.items.empty())
        return found;
    SolveOptions anyWin = options;
    anyWin.takesAnyWin = true;
    const Solution plain = level.game->solve(level, anyWin);
    if (plain.verdict != Verdict::Solved) {
        found.reason = plain.reason;
        if (plain.fault)
            found.fault = withMovesTo(*plain.fault, *level.game, plain.movesToFault);
        return found;
    }
    skipBy(level, plain.moves, found.items);

    // Each search may take all of the solver's memory.
    constexpr int mostAtOnce = 4;
    forEachInParallel(static_cast<int>(found.items.size()),
                      std::min(QThread::idealThreadCount(), mostAtOnce), [&](int index) {
                          AuditItem &item = found.items[index];
                          if (item.need != Need::Unknown || options.stop.stop_requested())
                              return;
                          SolveOptions avoiding = anyWin;
                          avoiding.avoid = item.cells;
                          Solution solution = level.game->solve(level, avoiding);
                          item.need = solution.verdict == Verdict::Solved       ? Need::Skippable
                                      : solution.verdict == Verdict::Impossible ? Need::Needed
                                                                                : Need::Unknown;
                          item.moves = std::move(solution.moves);
                      });
    return found;
}

} // namespace tw

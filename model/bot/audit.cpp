#include "model/bot/audit.h"

#include "model/base/crew.h"
#include "model/edit/regions.h"
#include "model/solve/solving.h"

namespace tw {

namespace {

void addItems(const Level &level, GridIndex index, std::vector<AuditItem> &items)
{
    const GridSpec &spec = level.schema->grid(index);
    const Grid &grid = level.grid(index);
    const auto isAudited = [&](Cell cell) {
        const TileKind *tile = spec.tileOf(cell);
        return tile && level.game->isAudited(*tile);
    };
    Regions groups(grid);
    cellsHolding(grid, isAudited).forEach([&](Point at) {
        const TileKind *tile = spec.tileOf(grid.at(at));
        const CellSet cells = tile->role == Role::PickUp
                                  ? CellSet(Rect{at, {1, 1}})
                                  : groups.take(at, [&](Cell cell) { return cell == grid.at(at); });
        if (!cells.isEmpty())
            items.push_back({tile, cells});
    });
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

#include "io/codec/rows/levelpatch.h"
#include "model/compare/alignment.h"

namespace tw::described {

namespace {

/// Such a grid has been painted, which is known without the cost of aligning it.
bool differInOneRow(const Grid &before, const Grid &now)
{
    int rows = before.size() == now.size() ? 0 : 2;
    for (int y = 0; y < now.height() && rows < 2; ++y)
        rows += cellsOfRow(before, y) == cellsOfRow(now, y) ? 0 : 1;
    return rows < 2;
}

} // namespace

std::vector<Cell> cellsOfRow(const Grid &grid, int y)
{
    std::vector<Cell> cells(grid.width());
    grid.readRow({0, y}, cells);
    return cells;
}

GridSources GridSources::none(Size size)
{
    return {Partners(size.height), Partners(size.width)};
}

GridSources GridSources::between(const Grid &before, const Grid &now)
{
    GridSources sources{Pairing::inPlace(before.height(), now.height()).sources(),
                        Pairing::inPlace(before.width(), now.width()).sources()};
    if (differInOneRow(before, now))
        return sources;
    // The text round the cells does not turn with them.
    if (const Alignment found = align(Sheet({before}), Sheet({now})); found.turn.empty()) {
        sources.rows = found.lines[Sheet::Rows].sources();
        if (before.width() != now.width())
            sources.columns = found.lines[Sheet::Columns].sources();
    }
    return sources;
}

} // namespace tw::described

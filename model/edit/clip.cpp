#include "model/edit/clip.h"

#include "model/base/memo.h"
#include "model/edit/entities.h"

namespace tw {
namespace {

void copyCells(const Grid &from, const CellSet &cells, Grid &to, Point by)
{
    const Rect fits = Rect{-by, to.size()}.intersected(from.bounds());
    std::vector<Cell> row;
    for (const CellSet inside = cells.intersected(CellSet(fits));
         const Span &span : inside.spans()) {
        row.resize(span.length());
        from.readRow(span.start(), row);
        to.writeRow(span.start() + by, row);
    }
}

} // namespace

Clip Clip::of(const Level &level, GridIndex grid, const Selection &selection)
{
    const Rect bounds = selection.footprint(level).bounds();
    Clip clip{level.game, level.schema, grid, Grid(bounds.size, level.schema->grid(grid).blank),
              selection.cells.translated(-bounds.origin)};
    copyCells(level.grid(grid), selection.cells, clip.cells, -bounds.origin);
    for (const std::size_t i : selection.entities)
        clip.entities.push_back(translated(level.entities[i], -bounds.origin));
    return clip;
}

Clip Clip::transformed(Transform transform) const
{
    const Size size = cells.size();
    const Cell blank = schema->grid(grid).blank;
    Clip turned{game, schema, grid, Grid(tw::transformed(size, transform), blank),
                mask.transformed(size, transform)};
    Memo imageOf(
        [&](std::uint32_t bits) { return schema->transformed(Cell{bits}, grid, transform); });
    cells.forEachRun([&](Point start, int length, Cell cell) {
        const Cell image = imageOf(bitsOf(cell));
        for (int i = 0; cell != blank && i < length; ++i)
            turned.cells.set(tw::transformed(start + Point{i, 0}, size, transform), image);
    });
    for (const Entity &entity : entities)
        turned.entities.push_back(tw::transformed(entity, size, transform));
    return turned;
}

void Clip::pasteCells(Grid &target, Point at) const
{
    copyCells(cells, mask, target, at);
}

Level Clip::asLevel() const
{
    Level level = game->emptyLevel();
    for (std::size_t i = 0; schema->isLayered && i < level.grids.size(); ++i)
        level.grids[i] = Grid(cells.size(), schema->grids[i].blank);
    level.grid(grid) = cells;
    level.entities = entities;
    return level;
}

} // namespace tw

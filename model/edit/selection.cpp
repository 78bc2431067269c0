#include "model/edit/selection.h"

#include "model/edit/paint.h"

namespace tw {

Selection Selection::of(const Level &level, const GridSet &grids, CellSet cells)
{
    Selection selection{std::move(cells)};
    for (std::size_t i = 0; grids.contains(GridIndex::Main) && i < level.entities.size(); ++i) {
        if (selection.cells.contains(level.entities[i].at))
            selection.entities.insert(i);
    }
    return selection;
}

CellSet Selection::footprint(const Level &level) const
{
    std::vector<Span> spans;
    for (const std::size_t i : entities)
        std::ranges::copy(
            CellSet(level.entities[i].cells().intersected(level.grid().bounds())).spans(),
            std::back_inserter(spans));
    return cells.united(CellSet(std::move(spans)));
}

void erase(Level &level, const GridSet &grids, const Selection &selection, std::optional<Cell> left)
{
    for (const GridIndex grid : grids) {
        writeCells(level, grid, selection.cells,
                   left && grid == GridIndex::Main ? *left : level.schema->grid(grid).blank);
    }
    std::ptrdiff_t gone = 0;
    for (const std::size_t i : selection.entities)
        level.entities.erase(level.entities.begin() + static_cast<std::ptrdiff_t>(i) - gone++);
    if (gone > 0)
        dropLooseLinks(level.entities);
}

} // namespace tw

#include "model/edit/background.h"

namespace tw {

bool isSolidCell(const GridSpec &spec, Cell cell)
{
    const TileKind *tile = spec.tileOf(cell);
    return tile && tile->role == Role::Solid;
}

bool isItemCell(const GridSpec &spec, Cell cell)
{
    const TileKind *tile = spec.tileOf(cell);
    return tile && tile->role != Role::Solid && tile->role != Role::Floor;
}

Cell guessedBackground(const Level &level)
{
    const GridSpec &spec = level.schema->grid();
    const Grid &grid = level.grid();
    // Walls that are drawn on a floor are thin, so it is the cells deep inside wall that tell. A
    // sample of them will do, whatever the size of the level.
    constexpr int samplesPerSide = 100;
    const auto isDeep = [&](Point p) {
        return isSolidCell(spec, grid.at(p))
               && std::ranges::all_of(allDirections, [&](Direction side) {
                      return !grid.contains(p + offset(side))
                             || isSolidCell(spec, grid.at(p + offset(side)));
                  });
    };
    int samples = 0;
    int solid = 0;
    int deep = 0;
    for (int y = 0; y < grid.height(); y += 1 + grid.height() / samplesPerSide) {
        for (int x = 0; x < grid.width(); x += 1 + grid.width() / samplesPerSide) {
            ++samples;
            solid += isSolidCell(spec, grid.at({x, y})) ? 1 : 0;
            deep += isDeep({x, y}) ? 1 : 0;
        }
    }
    const bool isCarved = !spec.isPattern && 5 * solid >= 2 * samples && 5 * deep >= samples;
    return isCarved ? spec.solid : spec.blank;
}

Cell cellLeftBy(const Level &level, GridIndex grid, const CellSet &cells, Cell background)
{
    const GridSpec &spec = level.schema->grid(grid);
    const Selection standing =
        background == spec.blank ? Selection() : Selection::of(level, grid, cells);
    const CellSet bare = cells.subtracted(Selection{{}, standing.entities}.footprint(level));
    for (const Span &span : bare.spans()) {
        for (Point p = span.start(); p.x < span.right; ++p.x) {
            if (level.grid(grid).contains(p) && !isItemCell(spec, level.grid(grid).at(p)))
                return background;
        }
    }
    return spec.blank;
}

} // namespace tw

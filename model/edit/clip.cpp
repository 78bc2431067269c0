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

Grid transformedLayer(const Clip &clip, GridIndex grid, Transform transform)
{
    const Size size = clip.cells.size();
    const Cell blank = clip.schema->grid(grid).blank;
    Grid turned(transformed(size, transform), blank);
    Memo imageOf(
        [&](std::uint32_t bits) { return clip.schema->transformed(Cell{bits}, grid, transform); });
    clip.layer(grid).forEachRun([&](Point start, int length, Cell cell) {
        const Cell image = imageOf(bitsOf(cell));
        for (int i = 0; cell != blank && i < length; ++i)
            turned.set(transformed(start + Point{i, 0}, size, transform), image);
    });
    return turned;
}

/// The part of a clip's mask that replaces what lies on that layer.
CellSet coveringPart(const Clip &clip, GridIndex grid)
{
    if (grid == GridIndex::Main || !clip.schema->isLayered)
        return clip.mask;
    Memo covers([&](std::uint32_t bits) { return clip.covers(grid, Cell{bits}); });
    std::vector<Span> spans;
    clip.layer(grid).forEachRun([&](Point start, int length, Cell cell) {
        if (covers(bitsOf(cell)))
            spans.push_back({start.y, start.x, start.x + length});
    });
    return CellSet(std::move(spans)).intersected(clip.mask);
}

/// There must be one.
void setLayers(Clip &clip, std::map<GridIndex, Grid> layers)
{
    std::tie(clip.grid, clip.cells) = *layers.begin();
    layers.erase(layers.begin());
    clip.above = std::move(layers);
}

} // namespace

Clip Clip::of(const Level &level, const GridSet &grids, const Selection &selection)
{
    const Rect bounds = selection.footprint(level).bounds();
    const auto blankOf = [&](GridIndex grid) {
        return Grid(bounds.size, level.schema->grid(grid).blank);
    };
    Clip clip{level.game, level.schema, grids.lowest(), blankOf(grids.lowest()),
              selection.cells.translated(-bounds.origin)};
    std::map<GridIndex, Grid> layers;
    for (const GridIndex grid : grids) {
        Grid cells = blankOf(grid);
        copyCells(level.grid(grid), selection.cells, cells, -bounds.origin);
        if (grid == GridIndex::Main || cells != blankOf(grid))
            layers[grid] = std::move(cells);
    }
    if (!layers.empty())
        setLayers(clip, std::move(layers));
    for (const std::size_t i : selection.entities)
        clip.entities.push_back(translated(level.entities[i], -bounds.origin));
    return clip;
}

GridSet Clip::grids() const
{
    GridSet all(grid);
    for (const auto &entry : above)
        all.insert(entry.first);
    return all;
}

bool Clip::covers(GridIndex index, Cell cell) const
{
    const GridSpec &spec = schema->grid(index);
    return index == GridIndex::Main || !schema->isLayered || spec.canonical(cell) != spec.blank;
}

Clip Clip::only(const GridSet &wanted) const
{
    std::map<GridIndex, Grid> layers;
    for (const GridIndex each : grids()) {
        if (wanted.contains(each))
            layers[each] = layer(each);
    }
    Clip part{game, schema, grid, cells};
    if (wanted.contains(GridIndex::Main))
        part.entities = entities;
    if (!layers.empty()) {
        part.mask = mask;
        setLayers(part, std::move(layers));
    }
    return part;
}

Clip Clip::transformed(Transform transform) const
{
    const Size size = cells.size();
    Clip turned{game, schema, grid, transformedLayer(*this, grid, transform),
                mask.transformed(size, transform)};
    for (const auto &entry : above)
        turned.above[entry.first] = transformedLayer(*this, entry.first, transform);
    for (const Entity &entity : entities)
        turned.entities.push_back(tw::transformed(entity, size, transform));
    return turned;
}

void Clip::pasteCells(Grid &target, Point at) const
{
    copyCells(cells, mask, target, at);
}

void Clip::pasteLayers(Level &level, Point at) const
{
    for (const GridIndex each : grids())
        copyCells(layer(each), coveringPart(*this, each), level.grid(each), at);
}

Level Clip::asLevel() const
{
    Level level = game->emptyLevel();
    for (std::size_t i = 0; schema->isLayered && i < level.grids.size(); ++i)
        level.grids[i] = Grid(cells.size(), schema->grids[i].blank);
    for (const GridIndex each : grids())
        level.grid(each) = layer(each);
    level.entities = entities;
    return level;
}

} // namespace tw

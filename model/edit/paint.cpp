#include "model/edit/paint.h"

#include "model/edit/entities.h"
#include "model/edit/paintrules.h"

namespace tw {
namespace {

/// The flips that give each mirror image. The original comes last, to win where they overlap.
std::vector<std::vector<Transform>> mirrorImages(Mirror mirror)
{
    std::vector<std::vector<Transform>> images;
    if (mirror.leftRight && mirror.topBottom)
        images.push_back({Transform::FlipHorizontal, Transform::FlipVertical});
    if (mirror.leftRight)
        images.push_back({Transform::FlipHorizontal});
    if (mirror.topBottom)
        images.push_back({Transform::FlipVertical});
    images.emplace_back();
    return images;
}

/// Without listing the grid's rows, which on a large level costs more than a stroke.
CellSet partInside(const CellSet &cells, Size size)
{
    std::vector<Span> spans;
    for (const Span &span : cells.rows(0, size.height))
        spans.push_back({span.y, std::max(span.left, 0), std::min(span.right, size.width)});
    return CellSet(std::move(spans));
}

Pattern flipped(const Pattern &pattern, Size levelSize, Transform flip)
{
    const Size size = pattern.stamp.cells.size();
    const Point last = pattern.origin + Point{size.width - 1, size.height - 1};
    return {pattern.stamp.transformed(flip),
            Rect::spanning(transformed(pattern.origin, levelSize, flip),
                           transformed(last, levelSize, flip))
                .origin};
}

void paintWith(Level &level, GridIndex grid, const CellSet &cells, Cell cell)
{
    const GridSpec &spec = level.schema->grid(grid);
    const TileKind *tile = spec.tileOf(cell);
    if (tile && std::ranges::any_of(spec.tiles, [tile](const TileKind &pile) {
            return pile.stack.contains(tile->family);
        })) {
        cells.forEach([&](Point p) {
            level.grid(grid).set(p, spec.paintedOver(level.grid(grid).at(p), cell));
        });
        return;
    }
    fillCells(level.grid(grid), cells, cell);
}

void paintWith(Level &level, GridIndex grid, const CellSet &cells, const TerrainInk &ink)
{
    const Grid before = level.grid(grid);
    paintWith(level, grid, cells, ink.cell);
    mendTerrains(level.grid(grid), before, cells, ink);
}

void paintWith(Level &level, GridIndex grid, const CellSet &cells, Carving)
{
    const GridSpec &spec = level.schema->grid(grid);
    cells.forEach([&](Point p) {
        const TileKind *tile = spec.tileOf(level.grid(grid).at(p));
        if (tile && (tile->role == Role::Solid || (spec.isPattern && tile->cell == spec.solid)))
            level.grid(grid).set(p, spec.blank);
    });
}

void paintWith(Level &level, GridIndex, const CellSet &cells, const Pattern &pattern)
{
    const Clip &clip = pattern.stamp;
    const GridSet grids = clip.grids();
    std::map<Point, Entities> repeats; // each has links of its own
    cells.forEach([&](Point p) {
        const Point within = clip.cells.size().wrapped(p - pattern.origin);
        for (const GridIndex grid : grids) {
            if (const Cell cell = clip.layer(grid).at(within);
                clip.mask.contains(within) && clip.covers(grid, cell))
                level.grid(grid).set(p, cell);
        }
        for (std::size_t i = 0; i < clip.entities.size(); ++i) {
            if (clip.entities[i].at != within)
                continue;
            Entities &repeat = repeats[p - within];
            if (repeat.empty())
                repeat = copyOf(clip.entities);
            stampEntity(level, translated(repeat[i], p - within));
        }
    });
    if (!repeats.empty())
        dropLooseLinks(level.entities);
}

void followRulesOnEach(Level &level, const std::vector<Grid> &before)
{
    for (std::size_t i = 0; i < before.size(); ++i)
        followPaintRules(level, static_cast<GridIndex>(i), before[i]);
}

/// One start is enough: the rest of a shape stays as it was.
CellSet lastCellOf(const CellSet &cells)
{
    if (cells.isEmpty())
        return {};
    const Span &last = cells.spans().back();
    return CellSet(Rect{{last.right - 1, last.y}, {1, 1}});
}

} // namespace

void fillCells(Grid &grid, const CellSet &cells, Cell cell)
{
    for (const Span &span : cells.spans())
        grid.fillRow(span.start(), span.length(), cell);
}

void writeCells(Level &level, GridIndex grid, const CellSet &cells, const Ink &ink)
{
    const CellSet inside = partInside(cells, level.grid(grid).size());
    std::visit([&](const auto &each) { paintWith(level, grid, inside, each); }, ink);
}

void paint(Level &level, GridIndex grid, const CellSet &cells, const Ink &ink, Mirror mirror,
           const CellSet &selection)
{
    const Size size = level.grid(grid).size();
    const CellSet inside = partInside(cells, size);
    const Cell *brush = std::get_if<Cell>(&ink);
    const bool isStart = brush && loneStartIn(*level.schema, grid, *brush);
    // Most strokes set off none, and a snapshot of a large grid costs more than they do.
    const bool setsOffRules = isStart || std::holds_alternative<Pattern>(ink)
                              || !level.schema->grid(grid).switchKey.isEmpty();
    for (const std::vector<Transform> &flips : mirrorImages(isStart ? Mirror() : mirror)) {
        CellSet image = inside;
        Ink imageInk = ink;
        for (const Transform flip : flips) {
            image = image.transformed(size, flip);
            if (const Cell *cell = std::get_if<Cell>(&imageInk))
                imageInk = level.schema->transformed(*cell, grid, flip);
            else if (const Pattern *pattern = std::get_if<Pattern>(&imageInk))
                imageInk = flipped(*pattern, size, flip);
        }
        if (!selection.isEmpty())
            image = image.intersected(selection);
        const std::vector<Grid> before = setsOffRules ? level.grids : std::vector<Grid>();
        writeCells(level, grid, isStart ? lastCellOf(image) : image, imageInk);
        if (setsOffRules)
            followRulesOnEach(level, before);
    }
}

void stamp(Level &level, const Clip &clip, Point at, Mirror mirror)
{
    for (const std::vector<Transform> &flips : mirrorImages(mirror)) {
        Pattern image{clip, at};
        for (const Transform flip : flips)
            image = flipped(image, level.grid(clip.grid).size(), flip);
        const std::vector<Grid> before = level.grids;
        image.stamp.pasteLayers(level, image.origin);
        followRulesOnEach(level, before);
        for (const Entity &entity : copyOf(image.stamp.entities))
            stampEntity(level, translated(entity, image.origin));
        dropLooseLinks(level.entities);
    }
}

} // namespace tw

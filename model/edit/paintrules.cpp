#include "model/edit/paintrules.h"

#include "model/base/memo.h"

namespace tw {
namespace {

/// For each start, the last cell in reading order that has gained it.
std::map<const TileKind *, Point> gainedStarts(const Level &level, GridIndex grid,
                                               const Grid &before)
{
    const Grid &after = level.grid(grid);
    Memo startOf([&](std::uint32_t bits) { return loneStartIn(*level.schema, grid, Cell{bits}); });
    std::map<const TileKind *, Point> gained;
    std::vector<int> changedChunks;
    for (int y = 0; y < after.height(); ++y) {
        if (y % Grid::chunkSide == 0) {
            changedChunks.clear();
            for (int left = 0; left < after.width(); left += Grid::chunkSide) {
                if (!after.sharesChunk(before, {left, y}))
                    changedChunks.push_back(left);
            }
        }
        for (const int left : changedChunks) {
            for (Point at{left, y}; const Cell cell : after.segment({left, y})) {
                if (const TileKind *start = startOf(bitsOf(cell));
                    start && start != startOf(bitsOf(before.at(at))))
                    gained[start] = at;
                ++at.x;
            }
        }
    }
    return gained;
}

} // namespace

const TileKind *loneStartIn(const Schema &schema, GridIndex grid, Cell cell)
{
    const GridSpec &spec = schema.grid(grid);
    const TileKind *tile = schema.allowsSeveralStarts ? nullptr : spec.tileOf(cell);
    if (!tile)
        return nullptr;
    const auto start = std::ranges::find_if(spec.tiles, [&](const TileKind &each) {
        return each.role == Role::Start && each.stack.isEmpty() && tile->isOrHolds(each.family);
    });
    return start == spec.tiles.end() ? nullptr : &*start;
}

Cell cellWithout(const GridSpec &spec, Cell cell, const QString &family)
{
    QStringList rest = spec.tileOf(cell)->stack;
    rest.removeAll(family);
    const TileKind *beneath = spec.stackOf(rest);
    return beneath ? beneath->cell : spec.blank;
}

void removeStart(Level &level, GridIndex grid, const TileKind &start, std::optional<Point> spared)
{
    const GridSpec &spec = level.schema->grid(grid);
    const Grid before = level.grid(grid);
    Memo startOf([&](std::uint32_t bits) { return loneStartIn(*level.schema, grid, Cell{bits}); });
    before.forEachRun([&](Point at, int length, Cell cell) {
        if (startOf(bitsOf(cell)) == &start)
            level.grid(grid).fillRow(at, length, cellWithout(spec, cell, start.family));
    });
    if (spared)
        level.grid(grid).set(*spared, before.at(*spared));
}

void followPaintRules(Level &level, GridIndex grid, const Grid &before)
{
    for (const auto &[start, at] : gainedStarts(level, grid, before))
        removeStart(level, grid, *start, at);
    const GridSpec &spec = level.schema->grid(grid);
    if (!spec.switchKey.isEmpty() && before == Grid(before.size(), spec.blank)
        && level.grid(grid) != before)
        level.properties[spec.switchKey] = true;
}

} // namespace tw

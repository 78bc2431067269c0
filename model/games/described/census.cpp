#include "model/games/described/census.h"

#include "model/base/memo.h"
#include "model/games/described/stretches.h"

namespace tw::described {

namespace {

bool hasFieldOutOfRange(const TileKind &tile, Cell cell)
{
    return std::ranges::any_of(tile.fields, [cell](const FieldSpec &field) {
        return field.valueIn(cell) < field.minimum || field.valueIn(cell) > field.maximum;
    });
}

Tally *tallyOfValue(Census::ByValue &tallies, GridIndex grid, Cell cell)
{
    constexpr std::size_t mostListed = 50;
    const std::pair key(grid, cell);
    return tallies.size() < mostListed || tallies.contains(key) ? &tallies[key] : nullptr;
}

} // namespace

Census::Census(const Level &level) : m_game(*level.game)
{
    for (const GridIndex index : m_game.schema().gridIndices())
        count(level.grid(index), index);
}

void Census::count(const Grid &grid, GridIndex index)
{
    const GridSpec &spec = m_game.grid(index);
    std::vector<Tally> &tiles = m_tiles.emplace_back(spec.tiles.size());
    Memo talliesOf([&](std::uint32_t bits) -> std::array<Tally *, 2> {
        const TileKind *tile = spec.tileOf(Cell{bits});
        if (!tile)
            return {tallyOfValue(m_unknown, index, Cell{bits})};
        return {&tiles[tile - spec.tiles.data()],
                hasFieldOutOfRange(*tile, Cell{bits})
                    ? tallyOfValue(m_outOfRange, index, Cell{bits})
                    : nullptr};
    });
    const auto add = [&](Cell cell, std::int64_t count, Point last) {
        for (Tally *tally : talliesOf(bitsOf(cell))) {
            if (tally)
                *tally = {tally->count + count, index, std::max(tally->last, last)};
        }
    };
    // Until the end, their `last` is that of the stretch.
    Tally blanks;
    Tally solids;
    const auto addPlain = [&](Point start, PlainStretch, int solidCount) {
        const Point end = start + Point{Grid::chunkSide - 1, 0};
        blanks = {blanks.count + Grid::chunkSide - solidCount, index,
                  solidCount < Grid::chunkSide ? end : blanks.last};
        solids = {solids.count + solidCount, index, solidCount > 0 ? end : solids.last};
    };
    forEachStretch(grid, spec, addPlain, [&](Point start, int length, Cell cell) {
        add(cell, length, start + Point{length - 1, 0});
    });
    const auto settle = [&](Cell cell, Tally tally) {
        if (tally.count == 0)
            return;
        while (grid.at(tally.last) != cell)
            --tally.last.x;
        add(cell, tally.count, tally.last);
    };
    settle(spec.blank, blanks);
    settle(spec.solid, solids);
}

Tally Census::of(const QString &family) const
{
    Tally total;
    for (std::size_t grid = 0; grid < m_tiles.size(); ++grid) {
        for (std::size_t i = 0; i < m_tiles[grid].size(); ++i) {
            const Tally &tally = m_tiles[grid][i];
            if (tally.count > 0 && m_game.schema().grids[grid].tiles[i].isOrHolds(family))
                total = {total.count + tally.count, tally.grid, std::max(total.last, tally.last)};
        }
    }
    return total;
}

CellSet cellsWhere(const Level &level, GridIndex grid, const TileTest &test)
{
    const GridSpec &spec = level.schema->grid(grid);
    if (std::ranges::none_of(spec.tiles, test))
        return {};
    Memo passes([&](std::uint32_t bits) {
        const TileKind *tile = spec.tileOf(Cell{bits});
        return tile && test(*tile);
    });
    std::vector<Span> spans;
    const auto add = [&](Point start, int length, Cell cell) {
        if (passes(bitsOf(cell)))
            spans.push_back({start.y, start.x, start.x + length});
    };
    if (passes(bitsOf(spec.blank)) || passes(bitsOf(spec.solid)))
        level.grid(grid).forEachRun(add);
    else
        forEachStretch(level.grid(grid), spec, [](Point, PlainStretch, int) {}, add);
    return CellSet(std::move(spans));
}

std::pair<GridIndex, const TileKind *> firstOfFamily(const Game &game, const QString &family)
{
    for (const GridIndex index : game.schema().gridIndices()) {
        const std::vector<TileKind> &tiles = game.grid(index).tiles;
        if (const auto found = std::ranges::find(tiles, family, &TileKind::family);
            found != tiles.end())
            return {index, &*found};
    }
    return {};
}

QString familyName(const TileKind &tile)
{
    return tile.id == tile.family ? tile.name : tile.name.section(u' ', 0, -2);
}

QString familyName(const Game &game, const QString &family)
{
    return familyName(*firstOfFamily(game, family).second);
}

} // namespace tw::described

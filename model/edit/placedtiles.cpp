#include "model/edit/placedtiles.h"

#include "model/base/memo.h"
#include "model/edit/paintrules.h"

namespace tw {
namespace {

/// Tiles share a field only if one control can edit it in both.
bool isSameField(const FieldSpec &a, const FieldSpec &b)
{
    return a.key == b.key && a.defaultValue.index() == b.defaultValue.index()
           && a.minimum == b.minimum && a.maximum == b.maximum;
}

const FieldSpec *fieldLike(const TileKind *tile, const FieldSpec &field)
{
    const FieldSpec *own = tile ? fieldCalled(tile->fields, field.key) : nullptr;
    return own && isSameField(*own, field) ? own : nullptr;
}

/// Calls `visit(start, length, cell)` for each run of equal cells, until it says false.
template<typename Visitor>
void forEachRunAmong(const Grid &grid, const CellSet &cells, Visitor visit)
{
    for (const Span &span : cells.rows(0, grid.height())) {
        const int right = std::min(span.right, grid.width());
        for (Point at{std::max(span.left, 0), span.y}; at.x < right;) {
            const std::span<const Cell> segment = grid.segment(at);
            const int most = std::min(right - at.x, static_cast<int>(segment.size()));
            int length = 1;
            while (length < most && segment[length] == segment[0])
                ++length;
            if (!visit(at, length, segment[0]))
                return;
            at.x += length;
        }
    }
}

void rewriteCells(Level &level, GridIndex grid, const CellSet &cells,
                  const std::function<Cell(Cell)> &rewritten)
{
    const Grid before = level.grid(grid);
    Memo nextOf([&](std::uint32_t bits) { return rewritten(Cell{bits}); });
    forEachRunAmong(before, cells, [&](Point start, int length, Cell cell) {
        if (const Cell next = nextOf(bitsOf(cell)); next != cell)
            level.grid(grid).fillRow(start, length, next);
        return true;
    });
    followPaintRules(level, grid, before);
}

void noteTileFields(TileCensus &census, const Schema &schema, const TileKind &tile, Cell cell)
{
    for (const FieldSpec &spec : tile.fields) {
        const int number = spec.valueIn(cell);
        const Value value = spec.holds<Direction>() ? schema.valueOfCode(number) : Value(number);
        const auto known = std::ranges::find_if(census.fields, [&](const TileCensus::Field &field) {
            return field.spec == &spec || isSameField(*field.spec, spec);
        });
        if (known == census.fields.end())
            census.fields.push_back({&tile, &spec, value});
        else if (known->value != value)
            known->value.reset();
    }
}

} // namespace

TileCensus takeTileCensus(const Level &level, GridIndex grid, const CellSet &cells,
                          const std::stop_token &stop)
{
    const GridSpec &spec = level.schema->grid(grid);
    TileCensus census;
    std::vector<std::int64_t> counts(spec.tiles.size() + 1);
    bool isFirst = true;
    // To meet a value again changes nothing but a count.
    Memo meet([&](std::uint32_t bits) {
        const Cell cell = spec.significant(Cell{bits});
        if (std::exchange(isFirst, false))
            census.only = cell;
        else if (census.only != cell)
            census.only.reset();
        const TileKind *tile = spec.tileOf(cell);
        if (tile)
            noteTileFields(census, *level.schema, *tile, cell);
        return tile ? static_cast<std::size_t>(tile - spec.tiles.data()) : spec.tiles.size();
    });
    forEachRunAmong(level.grid(grid), cells, [&](Point, int length, Cell cell) {
        counts[meet(bitsOf(cell))] += length;
        return !stop.stop_requested();
    });
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] > 0)
            census.tiles.emplace_back(i < spec.tiles.size() ? &spec.tiles[i] : nullptr, counts[i]);
    }
    std::ranges::stable_sort(census.tiles, std::greater(),
                             [](const auto &tile) { return tile.second; });
    return census;
}

void setTileField(Level &level, GridIndex grid, const CellSet &cells, const FieldSpec &field,
                  const Value &value)
{
    const GridSpec &spec = level.schema->grid(grid);
    const auto *direction = std::get_if<Direction>(&value);
    const int number = direction ? level.schema->codeOf(*direction) : std::get<int>(value);
    rewriteCells(level, grid, cells, [&](Cell cell) {
        const FieldSpec *own = fieldLike(spec.tileOf(cell), field);
        return own ? own->put(cell, number) : cell;
    });
}

void setTileKind(Level &level, GridIndex grid, const CellSet &cells, const TileKind &kind)
{
    const GridSpec &spec = level.schema->grid(grid);
    rewriteCells(level, grid, cells, [&](Cell cell) {
        const TileKind *former = spec.tileOf(cell);
        Cell next = kind.cell;
        for (const FieldSpec &field : kind.fields) {
            if (const FieldSpec *own = fieldLike(former, field))
                next = field.put(next, own->valueIn(cell));
        }
        return former == &kind ? cell : spec.tileOf(next) == &kind ? next : kind.cell;
    });
}

} // namespace tw

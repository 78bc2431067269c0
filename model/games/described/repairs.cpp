#include "model/games/described/repairs.h"

#include "model/edit/paint.h"
#include "model/edit/paintrules.h"
#include "model/edit/reshape.h"
#include "model/edit/shapes.h"
#include "model/games/described/census.h"
#include "model/games/described/ground.h"

namespace tw::described {

namespace {

CellSet freeFloor(const Level &level)
{
    CellSet free(level.grid().bounds());
    for (const GridIndex index : level.schema->gridIndices()) {
        const TileKind *blank = level.schema->grid(index).tileOf(level.schema->grid(index).blank);
        free = free.intersected(cellsWhere(level, index, [blank](const TileKind &tile) {
            return tile.role == Role::Floor || &tile == blank;
        }));
    }
    return free;
}

/// The best places come first: inside the level, off its walls, and where the player gets to.
std::vector<Point> placesFor(const Level &level, bool isStart, std::int64_t count)
{
    const CellSet free = freeFloor(level);
    const CellSet inside = free.subtracted(borderOf(level.size()));
    const CellSet reached = inside.intersected(Ground(level).reached());
    const Size size = level.size();
    const CellSet middle =
        reached.intersected(CellSet(Rect{{2, 2}, {size.width - 4, size.height - 4}}));
    std::vector<Point> places;
    for (const CellSet *cells : {&middle, &reached, &inside, &free}) {
        if (cells->count() < count && cells != &free)
            continue;
        cells->forEach([&](Point p) { places.push_back(p); });
        break;
    }
    if (!isStart)
        std::ranges::reverse(places);
    places.resize(std::min(places.size(), static_cast<std::size_t>(count)));
    return places;
}

void placeMarkers(Level &level)
{
    for (const EntityKind &kind : level.schema->entityKinds) {
        if (!isRequired(kind) || std::ranges::count(level.entities, kind.id, &Entity::kind) > 0)
            continue;
        const std::vector<Point> places = placesFor(level, kind.role == Role::Start, 1);
        level.entities.push_back(
            Entity::of(kind, Position::of(places.empty() ? Point() : places.front())));
    }
}

void meetCount(Level &level, const CountRule &rule)
{
    const Census census(level);
    const std::int64_t count = census.of(rule.family).count;
    const std::int64_t wanted =
        std::max(count, rule.sameAs.isEmpty() ? 0 : census.of(rule.sameAs).count);
    const std::int64_t allowed =
        std::clamp(wanted, rule.least, rule.most.value_or(std::max(wanted, rule.least)));
    if (allowed > count)
        addTiles(level, rule.family, allowed - count);
    else if (allowed < count)
        removeTiles(level, rule.family, count - allowed);
    if (const std::int64_t others = rule.sameAs.isEmpty() ? allowed : census.of(rule.sameAs).count;
        others < allowed)
        addTiles(level, rule.sameAs, allowed - others);
}

} // namespace

void addTiles(Level &level, const QString &family, std::int64_t count)
{
    const auto [grid, tile] = firstOfFamily(*level.game, family);
    for (const Point place : placesFor(level, tile->role == Role::Start, count))
        level.grid(grid).set(place, tile->cell);
}

void removeTiles(Level &level, const QString &family, std::int64_t count)
{
    const GridIndex grid = firstOfFamily(*level.game, family).first;
    const GridSpec &spec = level.schema->grid(grid);
    const CellSet cells =
        cellsWhere(level, grid, [&](const TileKind &tile) { return tile.isOrHolds(family); });
    std::int64_t kept = cells.count() - count;
    cells.forEach([&](Point p) {
        if (kept-- <= 0)
            level.grid(grid).set(p, cellWithout(spec, level.grid(grid).at(p), family));
    });
}

void wallUp(Level &level, const CellSet &cells)
{
    for (const GridIndex index : level.schema->gridIndices()) {
        const GridSpec &spec = level.schema->grid(index);
        if (spec.tileOf(spec.solid)->role != Role::Solid)
            continue;
        fillCells(level.grid(index), cells.intersected(freeFloor(level)), spec.solid);
        return;
    }
}

void digThrough(Level &level, const std::vector<Point> &walls)
{
    for (const GridIndex index : level.schema->gridIndices()) {
        const GridSpec &spec = level.schema->grid(index);
        for (const Point wall : walls) {
            if (const TileKind *tile = spec.tileOf(level.grid(index).at(wall));
                tile && tile->role == Role::Solid)
                level.grid(index).set(wall, spec.blank);
        }
    }
}

Size allowedSize(Size size, const Requirements &requirements)
{
    const Size most = requirements.largest.value_or(size);
    return {std::max(requirements.smallest.width, std::min(size.width, most.width)),
            std::max(requirements.smallest.height, std::min(size.height, most.height))};
}

void meetRequirements(Level &level, const Requirements &requirements)
{
    if (const Size size = allowedSize(level.size(), requirements); size != level.size())
        level = reframed(level, {{}, size}, level.schema->grid().blank);
    const bool isOpenAtTheEdge =
        requirements.closure == Closure::AroundStart
        && (Ground(level).starts().empty()
            || !Ground(level).reached().intersected(borderOf(level.size())).isEmpty());
    if (requirements.closure == Closure::Border || isOpenAtTheEdge)
        wallUp(level, borderOf(level.size()));
    placeMarkers(level);
    std::vector<CountRule> rules = requirements.counts;
    std::ranges::stable_sort(rules, {}, [&](const CountRule &rule) {
        return firstOfFamily(*level.game, rule.family).second->role != Role::Start;
    });
    for (const CountRule &rule : rules)
        meetCount(level, rule);
}

} // namespace tw::described

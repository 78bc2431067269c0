#include "model/edit/reshape.h"

#include "model/edit/clip.h"
#include "model/edit/entities.h"
#include "model/level/fileplaces.h"

#include <numeric>

namespace tw {
namespace {

/// A grid seen as lines along one axis.
struct Lines
{
    const Grid &grid;
    Axis axis;

    int count() const { return axis == Axis::Rows ? grid.height() : grid.width(); }
    int length() const { return axis == Axis::Rows ? grid.width() : grid.height(); }
    Point place(int index, int along) const
    {
        return axis == Axis::Rows ? Point{along, index} : Point{index, along};
    }
    int &indexIn(Point &p) const { return axis == Axis::Rows ? p.y : p.x; }

    bool isAll(int index, Cell cell) const
    {
        for (int along = 0; along < length(); ++along) {
            if (grid.at(place(index, along)) != cell)
                return false;
        }
        return true;
    }

    LineSources unchanged() const
    {
        LineSources sources(count());
        std::iota(sources.begin(), sources.end(), 0);
        return sources;
    }
};

/// The old lines on either side of new line `index`.
std::vector<int> neighboursOf(const LineSources &sources, int index)
{
    std::vector<int> neighbours;
    for (const int step : {-1, 1}) {
        int i = index;
        while (i >= 0 && i < std::ssize(sources) && !sources[i])
            i += step;
        if (i >= 0 && i < std::ssize(sources))
            neighbours.push_back(*sources[i]);
    }
    return neighbours;
}

Grid rearrangedCells(const Lines &lines, const LineSources &sources, const GridSpec &spec)
{
    const Point size = lines.place(static_cast<int>(sources.size()), lines.length());
    Grid grid({size.x, size.y}, spec.blank);
    for (int index = 0; index < std::ssize(sources); ++index) {
        const std::vector<int> neighbours = neighboursOf(sources, index);
        for (int along = 0; along < lines.length() && !neighbours.empty(); ++along) {
            const auto old = [&](int from) { return lines.grid.at(lines.place(from, along)); };
            if (sources[index])
                grid.set(lines.place(index, along), old(*sources[index]));
            else if (old(neighbours.front()) == spec.solid && old(neighbours.back()) == spec.solid)
                grid.set(lines.place(index, along), spec.solid);
        }
    }
    return grid;
}

/// Where old line `index` went, or else the nearest that is left on the way to `towards`.
std::optional<int> newIndexOf(const LineSources &sources, int index, int towards)
{
    index = std::clamp(index, 0, limits::cellsPerSide);
    for (;; index += index < towards ? 1 : -1) {
        if (const auto found = std::ranges::find(sources, index); found != sources.end())
            return static_cast<int>(found - sources.begin());
        if (index == towards)
            return {};
    }
}

/// An entity that began in line `home` grows and shrinks by the lines that come and go inside it.
void stretch(Entity &entity, Axis axis, const LineSources &sources, int home)
{
    const Size cells = entity.cells().size;
    const int count = axis == Axis::Rows ? cells.height : cells.width;
    const int last = home + count - 1;
    const int countNow = *newIndexOf(sources, last, home) - *newIndexOf(sources, home, home) + 1;
    double &length = axis == Axis::Rows ? entity.size.height : entity.size.width;
    if (length > 1 && length + countNow - count > 0)
        length = tidied(length + countNow - count);
}

Level rearranged(const Level &level, GridIndex grid, const Lines &lines, const LineSources &sources)
{
    Level next = level;
    const GridSet moving = GridSet::around(*level.schema, grid);
    for (const GridIndex each : moving)
        next.grid(each) =
            rearrangedCells({level.grid(each), lines.axis}, sources, level.schema->grid(each));
    if (moving.lowest() != GridIndex::Main)
        return next;
    next.origin = reshapedOrigin(level, [&](const FilePlaces &places) {
        return lines.axis == Axis::Rows ? places.withRows(sources) : places.withColumns(sources);
    });
    next.notes.movePlaces([&](Point place) {
        int &index = lines.indexIn(place);
        index = newIndexOf(sources, index, 0).value_or(0);
        return place;
    });
    next.entities.clear();
    for (Entity entity : level.entities) {
        if (level.grid().contains(entity.at)) {
            const int home = lines.indexIn(entity.at);
            const std::optional<int> moved = newIndexOf(sources, home, home);
            if (!moved)
                continue;
            lines.indexIn(entity.at) = *moved;
            movePlaces(entity.fields, [&](Position point) {
                Point cell = point.cell();
                const int nearest = std::clamp(lines.indexIn(cell), 0, lines.count() - 1);
                lines.indexIn(cell) += *newIndexOf(sources, nearest, home) - nearest;
                return point + Position::of(cell) - Position::of(point.cell());
            });
            keepPointsInside(entity, next);
            stretch(entity, lines.axis, sources, home);
        }
        next.entities.push_back(entity);
    }
    dropLooseLinks(next.entities);
    return next;
}

/// Brings a grid of fixed size back to it, sparing a solid border at the far side.
void refit(LineSources &sources, const Lines &lines, const GridSpec &spec)
{
    if (spec.isResizable)
        return;
    const int last = lines.count() - 1;
    const bool keepsBorder =
        !sources.empty() && sources.back() == last && lines.isAll(last, spec.solid);
    sources.resize(sources.size() - (keepsBorder ? 1 : 0));
    sources.resize(keepsBorder ? last : last + 1);
    if (keepsBorder)
        sources.emplace_back(last);
}

} // namespace

Rect resizeFrame(Size from, Size to, Anchor anchor)
{
    return {
        {(from.width - to.width) * anchor.across / 2, (from.height - to.height) * anchor.down / 2},
        to};
}

std::vector<Entity> entitiesOutside(const Level &level, Rect frame)
{
    std::vector<Entity> outside;
    std::ranges::copy_if(level.entities, std::back_inserter(outside),
                         [&](const Entity &entity) { return !frame.contains(entity.at); });
    return outside;
}

Level reframed(const Level &level, Rect frame, Cell fill)
{
    Level next = level;
    for (const GridIndex each : GridSet::around(*level.schema, GridIndex::Main)) {
        next.grid(each) =
            Grid(frame.size, each == GridIndex::Main ? fill : level.schema->grid(each).blank);
        Clip{.cells = level.grid(each), .mask = CellSet(level.grid(each).bounds())}.pasteCells(
            next.grid(each), -frame.origin);
    }
    next.origin =
        reshapedOrigin(level, [&](const FilePlaces &places) { return places.reframed(frame); });
    next.notes.movePlaces([&](Point place) { return clamped(place - frame.origin, frame.size); });
    std::erase_if(next.entities, [&](const Entity &entity) { return !frame.contains(entity.at); });
    for (Entity &entity : next.entities) {
        entity = translated(entity, -frame.origin);
        keepPointsInside(entity, next);
    }
    dropLooseLinks(next.entities);
    return next;
}

bool canTransform(const Level &level, GridIndex grid, Transform transform)
{
    const Size size = level.grid(grid).size();
    return level.schema->grid(grid).isResizable || transformed(size, transform) == size;
}

Level transformed(const Level &level, GridIndex grid, Transform transform)
{
    Level next = level;
    for (const GridIndex each : GridSet::around(*level.schema, grid)) {
        Clip turned =
            Clip{level.game, level.schema, each, level.grid(each), {}, level.entities}.transformed(
                transform);
        next.grid(each) = std::move(turned.cells);
        if (each != GridIndex::Main)
            continue;
        next.entities = std::move(turned.entities);
        tw::transform(next.properties, level.size(), transform);
        next.origin = reshapedOrigin(
            level, [&](const FilePlaces &places) { return places.transformed(transform); });
        next.notes.movePlaces(
            [&](Point place) { return transformed(place, level.size(), transform); });
    }
    return next;
}

Level withLinesInserted(const Level &level, GridIndex grid, Axis axis, int at, int count)
{
    const Lines lines{level.grid(grid), axis};
    LineSources sources = lines.unchanged();
    const int room = limits::cellsPerSide - lines.count();
    sources.insert(sources.begin() + std::clamp(at, 0, lines.count()), std::min(count, room), {});
    refit(sources, lines, level.schema->grid(grid));
    return rearranged(level, grid, lines, sources);
}

Level withLinesDeleted(const Level &level, GridIndex grid, Axis axis, int at, int count)
{
    const Lines lines{level.grid(grid), axis};
    LineSources sources = lines.unchanged();
    std::erase_if(sources,
                  [&](std::optional<int> index) { return index >= at && index < at + count; });
    if (sources.empty())
        return level;
    refit(sources, lines, level.schema->grid(grid));
    return rearranged(level, grid, lines, sources);
}

} // namespace tw

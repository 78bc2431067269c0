#include "model/compare/levelplaces.h"

#include "model/edit/entities.h"

#include <QHash>

#include <set>

namespace tw {

namespace {

using KindsAtCells = std::set<std::pair<QString, Point>>;

KindsAtCells cellsAndPointsOf(Entity entity)
{
    KindsAtCells places{{entity.kind, entity.at}};
    movePlaces(entity.fields, [&](Position point) {
        places.emplace(entity.kind, point.cell());
        return point;
    });
    return places;
}

/// Like an edit of rows or columns, it stretches an entity by the lines that come and go in it.
Entity carried(Entity entity, const Alignment &alignment)
{
    const Rect cells = entity.cells();
    const Point last{cells.right() - 1, cells.bottom() - 1};
    const Point growth =
        alignment.placeOf(last) - alignment.placeOf(cells.origin) - (last - cells.origin);
    for (const auto &[length, more] :
         {std::pair(&entity.size.width, growth.x), std::pair(&entity.size.height, growth.y)}) {
        if (*length > 1 && *length + more > 0)
            *length = tidied(*length + more);
    }
    entity.at = alignment.placeOf(entity.at);
    movePlaces(entity.fields, [&](Position point) {
        return point + Position::of(alignment.placeOf(point.cell()) - point.cell());
    });
    return entity;
}

/// A text editor moves rows and leaves the notes file alone, so a note that is just as in the base
/// lies where it did there.
template<typename Item>
void carryItems(std::vector<Item> &items, const std::vector<Item> &base, const Alignment &fromBase,
                const Alignment &fromSide)
{
    for (Item &item : items) {
        if (const std::optional<Point> at = item.at)
            item.at = (std::ranges::count(base, item) > 0 ? fromBase : fromSide).placeOf(*at);
    }
}

} // namespace

std::ptrdiff_t entitiesInPlace(const Level &base, const Level &side, const Alignment &alignment)
{
    KindsAtCells present;
    for (const Entity &entity : side.entities)
        present.emplace(entity.kind, entity.at);
    return std::ranges::count_if(base.entities, [&](Entity entity) {
        for (Size size = base.size(); const Transform transform : alignment.turn)
            entity =
                transformed(entity, std::exchange(size, transformed(size, transform)), transform);
        return present.contains({entity.kind, alignment.placeOf(entity.at)});
    });
}

Grid planeOfEntities(const Level &level)
{
    Grid plane(level.size());
    for (const Entity &entity : level.entities) {
        // The corners stand for all of its cells, however it is turned.
        const Rect cells = entity.cells();
        for (const int y : {cells.top(), cells.bottom() - 1}) {
            for (const int x : {cells.left(), cells.right() - 1}) {
                if (plane.contains({x, y}))
                    plane.set({x, y}, Cell{bitsOf(plane.at({x, y}))
                                           + static_cast<std::uint32_t>(qHash(entity.kind))});
            }
        }
    }
    return plane;
}

std::vector<Point> anchorsOf(const Level &base, const Level &side, const Alignment &alignment)
{
    KindsAtCells old;
    for (const Entity &entity : base.entities)
        old.merge(cellsAndPointsOf(carried(entity, alignment)));
    std::vector<Point> anchors;
    for (const Entity &entity : side.entities) {
        for (const auto &place : cellsAndPointsOf(entity)) {
            if (!old.contains(place))
                anchors.push_back(place.second);
        }
    }
    Notes moved = base.notes;
    moved.movePlaces([&](Point at) { return alignment.placeOf(at); });
    for (const Marker &marker : side.notes.markers) {
        if (std::ranges::count(moved.markers, marker)
                + std::ranges::count(base.notes.markers, marker)
            == 0)
            anchors.push_back(marker.at);
    }
    return anchors;
}

void carryPlaces(Level &level, const Notes &base, const Alignment &fromBase,
                 const Alignment &fromSide)
{
    for (Entity &entity : level.entities)
        entity = carried(std::move(entity), fromSide);
    carryItems(level.notes.markers, base.markers, fromBase, fromSide);
    carryItems(level.notes.accepted, base.accepted, fromBase, fromSide);
}

} // namespace tw

#include "model/edit/placing.h"

#include "model/edit/entities.h"

namespace tw {
namespace {

int floorAhead(const Level &level, Point at, Direction direction)
{
    int run = 0;
    for (Point p = at + offset(direction);
         level.grid().contains(p) && level.grid().at(p) != level.schema->grid().solid;
         p = p + offset(direction)) {
        ++run;
    }
    return run;
}

/// The one with the longest stretch of floor first.
std::array<Direction, 4> waysByRoom(const Level &level, Point at)
{
    std::array ways = allDirections;
    std::ranges::stable_sort(ways, std::greater(),
                             [&](Direction way) { return floorAhead(level, at, way); });
    return ways;
}

/// A direction faces that way, and a point goes to the end of the floor there.
void aimAlongFloor(Entity &entity, const FieldSpec &spec, Direction way, const Level &level)
{
    if (spec.holds<Direction>())
        entity.fields[spec.key] = way;
    else
        entity.fields[spec.key] =
            Position::of(entity.at + offset(way) * floorAhead(level, entity.at, way));
}

/// The errors and the warnings on its cell, once it is in the level.
std::pair<int, int> faultsOfPlaced(Level level, const Entity &entity)
{
    addEntity(level, entity);
    std::pair<int, int> faults;
    for (const Problem &problem : level.game->check(level, Purpose::Played)) {
        if (problem.at == entity.at)
            ++(problem.severity == Severity::Error ? faults.first : faults.second);
    }
    return faults;
}

} // namespace

Entity makeEntity(const Level &level, const EntityKind &kind, Position position)
{
    Entity entity = Entity::of(kind, position);
    // A description may give a default that is out of its field's range.
    for (auto &[key, value] : entity.fields)
        value = kind.field(key)->nearestAllowed(value);
    if (const auto only = std::ranges::find(level.entities, kind.id, &Entity::kind);
        kind.isUnique && only != level.entities.end())
        moveEntity(entity = *only, position, level);
    for (const FieldSpec &spec : kind.fields) {
        if (spec.followsRoom)
            aimAlongFloor(entity, spec, waysByRoom(level, entity.at).front(), level);
    }
    return entity;
}

Entity makeValidEntity(const Level &level, const EntityKind &kind, Position position)
{
    // A click must not wait for the checks of a larger level.
    constexpr std::int64_t mostCellsChecked = 65'536;
    Entity best = makeEntity(level, kind, position);
    const auto aim = std::ranges::find_if(kind.fields, [](const FieldSpec &spec) {
        return spec.followsRoom || spec.holds<Direction>();
    });
    if (aim == kind.fields.end() || level.size().area() > mostCellsChecked)
        return best;
    auto least = faultsOfPlaced(level, best);
    for (const Direction way : waysByRoom(level, best.at)) {
        Entity turned = best;
        aimAlongFloor(turned, *aim, way, level);
        if (least == std::pair(0, 0) || turned == best)
            continue;
        if (const auto faults = faultsOfPlaced(level, turned); faults < least) {
            least = faults;
            best = turned;
        }
    }
    return best;
}

Entity withKind(const Level &level, const Entity &entity, const EntityKind &kind)
{
    if (entity.kind == kind.id)
        return entity;
    Entity next = makeEntity(level, kind,
                             Position::of(clamped(entity.at, level.size()))
                                 + (kind.isFree ? entity.offset : Position{}));
    next.id = entity.id;
    for (const auto &[key, value] : entity.fields) {
        if (const FieldSpec *spec = kind.field(key))
            next.fields[key] = spec->nearestAllowed(value);
    }
    return next;
}

} // namespace tw

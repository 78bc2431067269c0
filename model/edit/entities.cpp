#include "model/edit/entities.h"

#include "model/edit/selection.h"

namespace tw {
namespace {

/// A file may put an entity anywhere that an int reaches. This keeps sums of places within one.
Point tamed(Point p)
{
    constexpr auto farOff = static_cast<int>(Position::farthest);
    return {std::clamp(p.x, -farOff, farOff), std::clamp(p.y, -farOff, farOff)};
}

Position tamed(Position p)
{
    return Position::of(tamed(p.cell())) + (p - Position::of(p.cell()));
}

/// Links to the one that was there lead to the new one.
void replaceEntity(Level &level, std::size_t index, const Entity &entity)
{
    const EntityId former = std::exchange(level.entities[index], entity).id;
    if (former != EntityId::None) {
        const EntityId heir = linkTo(level.entities[index]);
        relink(level.entities, [&](EntityId id) { return id == former ? heir : id; });
    }
}

} // namespace

Entity translated(Entity entity, Point by)
{
    entity.at = tamed(entity.at) + by;
    movePlaces(entity.fields, [&](Position point) { return tamed(point) + Position::of(by); });
    return entity;
}

Entity transformed(Entity entity, Size size, Transform transform)
{
    entity = translated(entity, {});
    entity.setPosition(transformed(entity.position(), entity.size, size, transform));
    if (transform == Transform::RotateRight || transform == Transform::RotateLeft)
        std::swap(entity.size.width, entity.size.height);
    tw::transform(entity.fields, size, transform);
    return entity;
}

void keepPointsInside(Entity &entity, const Level &level)
{
    const EntityKind *kind = level.schema->entityKind(entity.kind);
    if (kind && std::ranges::any_of(kind->fields, &FieldSpec::isWholeCell))
        cropPoints(entity, level.size());
}

void cropPoints(Entity &entity, Size room)
{
    movePlaces(entity.fields, [&](Position point) {
        return room.contains(point.cell()) ? point : Position::of(clamped(point.cell(), room));
    });
}

Point clamped(Point p, Size size)
{
    return {std::clamp(p.x, 0, size.width - 1), std::clamp(p.y, 0, size.height - 1)};
}

std::optional<std::size_t> entityAt(const Level &level, GridIndex grid, Point p)
{
    std::optional<std::size_t> found;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (std::size_t i = 0; grid == GridIndex::Main && i < level.entities.size(); ++i) {
        if (const Rect cells = level.entities[i].cells();
            cells.contains(p) && cells.size.area() <= least) {
            found = i;
            least = cells.size.area();
        }
    }
    return found;
}

std::size_t addEntity(Level &level, const Entity &entity)
{
    for (std::size_t i = level.entities.size();
         level.schema->entityKind(entity.kind)->isUnique && i-- > 0;) {
        if (level.entities[i].kind == entity.kind) {
            replaceEntity(level, i, entity);
            return i;
        }
    }
    level.entities.push_back(entity);
    return level.entities.size() - 1;
}

void moveEntity(Entity &entity, Position to, const Level &level)
{
    const Position by = to - tamed(entity.position());
    entity.setPosition(to);
    movePlaces(entity.fields, [&](Position point) { return tamed(point) + by; });
    keepPointsInside(entity, level);
}

void align(Level &level, const std::set<std::size_t> &entities, Direction side)
{
    const Rect block = Selection{{}, entities}.footprint(level).bounds();
    const bool isNear = side == Direction::Left || side == Direction::Up;
    const Position edge =
        Position::of(isNear ? block.origin : Point{block.right(), block.bottom()});
    for (const std::size_t i : block.isEmpty() ? std::set<std::size_t>() : entities) {
        Entity &entity = level.entities[i];
        const Position at = entity.position();
        const Position to = isNear ? edge : edge - Position{entity.size.width, entity.size.height};
        moveEntity(entity, isHorizontal(side) ? Position{to.x, at.y} : Position{at.x, to.y}, level);
    }
}

void spreadEvenly(Level &level, const std::set<std::size_t> &entities)
{
    const Rect block = Selection{{}, entities}.footprint(level).bounds();
    if (entities.size() < 3 || block.isEmpty())
        return;
    int Point::*const axis = block.size.width >= block.size.height ? &Point::x : &Point::y;
    const int length = std::max(block.size.width, block.size.height) - 1;
    std::vector<std::size_t> order(entities.begin(), entities.end());
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return level.entities[i].at.*axis; });
    for (double step = 0; const std::size_t i : order) {
        Point to = tamed(level.entities[i].at);
        to.*axis =
            block.origin.*axis + qRound(length * step++ / static_cast<double>(order.size() - 1));
        moveEntity(level.entities[i], Position::of(to) + level.entities[i].offset, level);
    }
}

void stampEntity(Level &level, Entity entity)
{
    if (!level.grid().contains(entity.at))
        return;
    keepPointsInside(entity, level);
    const bool isFree = level.schema->entityKind(entity.kind)->isFree;
    const auto isInTheWay = [&](const Entity &other) {
        if (other.at != entity.at)
            return false;
        return other.kind == entity.kind ? other.offset == entity.offset
                                         : !isFree && !level.schema->entityKind(other.kind)->isFree;
    };
    const auto present = std::find_if(level.entities.rbegin(), level.entities.rend(), isInTheWay);
    if (present != level.entities.rend()
        && (*present == entity || (isFree && present->kind == entity.kind))) {
        replaceEntity(level, level.entities.rend() - present - 1, entity);
        return;
    }
    if (present != level.entities.rend())
        level.entities.erase(present.base() - 1);
    addEntity(level, entity);
}

} // namespace tw

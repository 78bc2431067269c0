#include "model/level/entity.h"

#include "model/base/tr.h"

#include <QRandomGenerator>

namespace tw {

Entity Entity::of(const EntityKind &kind, Position position)
{
    Entity entity{
        .kind = kind.id, .fields = defaultsOf(kind.fields), .size = kind.size.value_or(Extent())};
    entity.setPosition(position);
    movePlaces(entity.fields, [&](Position) { return position; });
    return entity;
}

void Entity::setPosition(Position position)
{
    at = position.cell();
    offset = position - Position::of(at);
}

Rect Entity::cells() const
{
    const Position end = offset + Position{size.width, size.height};
    // A file may put it as far off as an int reaches.
    constexpr auto last = static_cast<int>(Position::farthest);
    return {{std::min(at.x, last), std::min(at.y, last)},
            {static_cast<int>(std::ceil(end.x)), static_cast<int>(std::ceil(end.y))}};
}

std::optional<Direction> Entity::facing() const
{
    for (const auto &[key, value] : fields) {
        if (const auto *direction = std::get_if<Direction>(&value))
            return *direction;
    }
    return {};
}

std::optional<Point> Entity::target() const
{
    const std::optional<Position> point = field<Position>(targetField);
    return point ? std::optional(point->cell()) : std::nullopt;
}

bool areSame(const Entities &a, const Entities &b)
{
    const auto hasId = [](const Entity &entity) { return entity.id != EntityId::None; };
    if (std::ranges::none_of(a, hasId) && std::ranges::none_of(b, hasId))
        return a == b;
    return a.size() == b.size() && withIndexedLinks(a) == withIndexedLinks(b);
}

QString describe(const Entity &entity, const Schema &schema)
{
    const Position at = entity.position();
    QString placed =
        Tr::tr("%1 at %2, %3")
            .arg(schema.entityKind(entity.kind)->name, valueToText(at.x), valueToText(at.y));
    if (const std::optional<Point> target = entity.target())
        return Tr::tr("%1, to %2, %3")
            .arg(placed, QString::number(target->x), QString::number(target->y));
    if (const std::optional<Direction> facing = entity.facing())
        return Tr::tr("%1, facing %2").arg(placed, directionName(*facing));
    if (const std::optional<int> code = entity.field<int>(directionField))
        return Tr::tr("%1, facing %2").arg(placed, QString::number(*code));
    return placed;
}

EntityId linkTo(Entity &target)
{
    // By chance, so that a link which is pasted into another level or window leads nowhere.
    if (target.id == EntityId::None)
        target.id = EntityId{QRandomGenerator::global()->generate64() | 1ULL << 63U};
    return target.id;
}

std::map<EntityId, std::size_t> indicesById(const Entities &entities)
{
    std::map<EntityId, std::size_t> indices;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (entities[i].id != EntityId::None)
            indices[entities[i].id] = i;
    }
    return indices;
}

void relink(Entities &entities, const std::function<EntityId(EntityId)> &to)
{
    for (Entity &entity : entities) {
        for (auto &[key, value] : entity.fields) {
            if (auto *link = std::get_if<EntityId>(&value); link && *link != EntityId::None)
                *link = to(*link);
        }
    }
}

void dropLooseLinks(Entities &entities)
{
    const std::map<EntityId, std::size_t> indices = indicesById(entities);
    relink(entities, [&](EntityId id) { return indices.contains(id) ? id : EntityId::None; });
}

Entities withIndexedLinks(Entities entities)
{
    const std::map<EntityId, std::size_t> indices = indicesById(entities);
    relink(entities,
           [&](EntityId id) { return indices.contains(id) ? idAtIndex(indices.at(id)) : id; });
    for (Entity &entity : entities)
        entity.id = EntityId::None;
    return entities;
}

Entities withLiveLinks(Entities entities)
{
    relink(entities, [&](EntityId id) {
        const std::optional<std::size_t> index = indexIn(id);
        if (!index)
            return id;
        return *index < entities.size() ? linkTo(entities[*index]) : EntityId::None;
    });
    return entities;
}

Entities copyOf(Entities entities)
{
    return withLiveLinks(withIndexedLinks(std::move(entities)));
}

} // namespace tw

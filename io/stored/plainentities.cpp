#include "io/stored/plainentities.h"

namespace tw {

PlainEntity PlainEntity::of(const Entity &entity, const Schema &schema)
{
    return {entity.kind, entity.at, schema.directionCodeIn(entity.fields), entity.target()};
}

Entity PlainEntity::entity(const Schema &schema) const
{
    Entity whole{kind, at};
    if (direction)
        whole.fields[directionField] = schema.valueOfCode(*direction);
    if (target)
        whole.setTarget(*target);
    return whole;
}

bool isPlain(const Entity &entity, const Schema &schema)
{
    return PlainEntity::of(entity, schema).entity(schema) == entity;
}

bool suitVersionOne(const Entities &entities, const Schema &schema)
{
    const auto isPlainKind = [&](const EntityKind &kind) {
        return !kind.isFree && isPlain(Entity::of(kind), schema);
    };
    return std::ranges::all_of(schema.entityKinds, isPlainKind)
           && std::ranges::all_of(entities,
                                  [&](const Entity &each) { return isPlain(each, schema); });
}

} // namespace tw

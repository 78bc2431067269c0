#pragma once

#include "model/level/entity.h"

namespace tw {

/// Whether it has only what version 1 of the stored formats holds: its kind, its cell, a direction
/// as the game's number, and a target cell.
inline bool isPlain(const Entity &entity, const Schema &schema)
{
    Entity plain{entity.kind, entity.at};
    if (const std::optional<int> code = schema.directionCodeIn(entity.fields))
        plain.fields[directionField] = schema.valueOfCode(*code);
    if (const std::optional<Point> target = entity.target())
        plain.setTarget(*target);
    return plain == entity;
}

/// Whether a program that has only version 1 can know the schema's kinds, and read these entities.
inline bool suitVersionOne(const Entities &entities, const Schema &schema)
{
    const auto isPlainKind = [&](const EntityKind &kind) {
        return !kind.isFree && isPlain(Entity::of(kind), schema);
    };
    return std::ranges::all_of(schema.entityKinds, isPlainKind)
           && std::ranges::all_of(entities,
                                  [&](const Entity &each) { return isPlain(each, schema); });
}

} // namespace tw

#pragma once

#include "model/level/entity.h"

/// What version 1 of the stored formats holds of an entity: its kind, its cell, a direction as the
/// game's number, and a target cell.
namespace tw {

struct PlainEntity
{
    QString kind;
    Point at;
    std::optional<int> direction;
    std::optional<Point> target;

    /// As much of the entity as fits.
    static PlainEntity of(const Entity &entity, const Schema &schema);
    Entity entity(const Schema &schema) const;
};

/// Whether all of it fits.
bool isPlain(const Entity &entity, const Schema &schema);
/// Whether a program that knows only version 1 can know the schema's entities, and read these.
bool suitVersionOne(const Entities &entities, const Schema &schema);

} // namespace tw

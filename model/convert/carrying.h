#pragma once

#include "model/convert/conversion.h"

/// Bringing along what a level has besides its cells. A property or a field goes to the one of the
/// other game that has its key, type and unit, if that allows its value.
namespace tw {

/// Brings along the properties, attachments and notes that both games have, and reports the rest.
void carryBelongings(const Level &from, Conversion &conversion);

/// Gives `heir`, a new entity in its cell, the exact place, the size and the fields of `entity`,
/// and names those that it cannot have. It is null if the entity becomes a tile. `window` is the
/// part of the level that is kept. Which way it faces is for the mapping to say.
QStringList carryEntity(const Entity &entity, const Schema &from, Entity *heir, const Schema &to,
                        Rect window);

/// "the field Gold of Chest", for a loss.
QString fieldText(const FieldSpec &field, const EntityKind &kind);

} // namespace tw

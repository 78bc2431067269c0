#pragma once

#include "model/game/game.h"

/// The fields that a new entity gets.
namespace tw {

/// A new entity that faces, or paces, along the longest stretch of floor from there. Of a unique
/// kind, it has the fields of the one that the level has.
Entity makeEntity(const Level &level, const EntityKind &kind, Position position);
/// `makeEntity`, turned another way if the game's checks find less fault with it then.
Entity makeValidEntity(const Level &level, const EntityKind &kind, Position position);
/// One of another kind in its place. It keeps the links to it, and the fields that both kinds have.
Entity withKind(const Level &level, const Entity &entity, const EntityKind &kind);

} // namespace tw

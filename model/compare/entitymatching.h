#pragma once

#include "model/compare/matching.h"
#include "model/level/entity.h"

/// No file names its entities, so they are known again by their places, fields and order. The lists
/// here are those of `withIndexedLinks`.
namespace tw {

/// Equal for entities that differ in their links at most.
std::size_t hashWithoutLinks(const Entity &entity);

/// An entity only ever becomes one of its kind.
Matching matchEntities(const Entities &before, const Entities &after, const Schema &schema);

/// The index that a link holds; nothing for an empty link, and for any other value.
std::optional<std::size_t> linkIn(const Value &value);

} // namespace tw

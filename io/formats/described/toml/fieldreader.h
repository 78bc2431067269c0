#pragma once

#include "io/formats/described/toml/lookreader.h"
#include "io/formats/described/toml/section.h"

namespace tw::described {

/// A level's property, which cannot be a point, a path or a link.
FieldSpec readProperty(const Section &property);
/// What a marker and an entity both have: names, role, look and fields.
EntityKind readEntityKind(const Section &kind, Role usualRole, LookReader &looks);
/// One of `entities`.
EntityKind readFreeEntityKind(const Section &entity, LookReader &looks);
/// Once all are read: no two have one id, and each link may lead to kinds that there are.
void requireKnownKinds(const Section &game, const Schema &schema);

} // namespace tw::described

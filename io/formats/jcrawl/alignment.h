#pragma once

#include "io/text/alignment.h"
#include "model/level/level.h"

namespace tw::jcrawl {

/// For each entity of `now`, the one of `before` that it is, perhaps moved or turned; or nothing if
/// it is new or has changed its place in the order. The indices given only ever rise.
ItemSources alignEntities(const std::vector<Entity> &before, const std::vector<Entity> &now);

} // namespace tw::jcrawl

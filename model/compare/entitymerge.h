#pragma once

#include "model/compare/threeway.h"
#include "model/level/entity.h"

namespace tw {

/// Merges field by field. The places in all three must be those of one grid. An entity that one
/// side removed stays if the other edited it or linked to it.
Entities mergedEntities(const Schema &schema, const Three<Entities> &entities,
                        Conflicts &conflicts);

} // namespace tw

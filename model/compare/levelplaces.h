#pragma once

#include "model/compare/alignment.h"
#include "model/level/level.h"

/// What stands on a level's cells, its entities and notes, as rows and columns move under it.
namespace tw {

/// How many entities of `base` have one of their kind in `side`, where the alignment takes them.
std::ptrdiff_t entitiesInPlace(const Level &base, const Level &side, const Alignment &alignment);

/// A plane that shows which kinds of entity stand where.
Grid planeOfEntities(const Level &level);

/// The cells on which a side has put an entity, a point of one, or a marker.
std::vector<Point> anchorsOf(const Level &base, const Level &side, const Alignment &alignment);

/// Takes one version's entities and notes to their cells in the merged grid.
void carryPlaces(Level &level, const Notes &base, const Alignment &fromBase,
                 const Alignment &fromSide);

} // namespace tw

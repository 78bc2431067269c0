#pragma once

#include "model/level/level.h"

/// A level is written only if its files give it again.
namespace tw {

/// Refuses unless `read` has the cells, properties and entities of `meant`, and says what differs.
Status requireReadBack(const Level &meant, const Result<Level> &read);
/// The part of that check which is about cells.
Status requireSameCells(const Level &meant, const Level &read);

Error misreadTitle();

} // namespace tw

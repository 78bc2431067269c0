#pragma once

#include "model/level/level.h"

/// For games whose levels come from files that can hold any number.
namespace tw {

/// A whole-number property, brought into the range that its game gives it.
int propertyInRange(const Level &level, const QString &key);
void bringPropertiesIntoRange(Level &level);
/// A `bad-value` error, with its fix, for each property or entity's field outside its range.
Problems fieldProblems(const Level &level);

/// The colour of the tile that a pixel is a small slip away from, as when an image editor has
/// shifted it.
std::optional<Cell> colourMeantBy(const GridSpec &spec, Cell pixel);

} // namespace tw

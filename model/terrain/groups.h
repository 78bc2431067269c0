#pragma once

#include "model/terrain/survey.h"

#include <functional>
#include <set>
#include <stop_token>

namespace tw {

/// Values, each as its `numberIn`.
using ValueSet = std::set<std::int64_t>;

/// With its values as few ranges, and no name.
Terrain terrainOf(const ValueSet &numbers);

/// Groups of values that fit together as the pieces of a terrain do. They may overlap, and many are
/// chance. Only values that are `isFree` take part.
std::vector<ValueSet> findGroups(const Survey &survey, const std::function<bool(Cell)> &isFree,
                                 const std::stop_token &stop);

} // namespace tw

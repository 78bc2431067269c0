#pragma once

#include "io/formats/scheme/scheme.h"
#include "model/level/problem.h"

namespace tw::scheme {

/// A `faint-hazard` warning for each hazard whose colour is too close to what lies behind it. An
/// override does not say which chapter it belongs to, so it is tried with each.
Problems faintHazards(const Scheme &scheme);

} // namespace tw::scheme

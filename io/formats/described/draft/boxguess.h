#pragma once

#include "io/formats/described/draft/unitguess.h"

namespace tw::described {

/// Whether a kind takes four bare numbers for a rectangle, though neither its name nor the grids
/// that it lies on bear that out.
bool isUnprovenBox(const Kind &kind, const Units &units, const Setting &setting);

} // namespace tw::described

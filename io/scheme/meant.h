#pragma once

// Kept for programs that include it here: see docs/moved.md.
#include "io/scheme/intendedvalue.h"

namespace tw::scheme {

using Meant = IntendedValue;

inline std::optional<Meant> valueMeant(const SchemeFile &file, const Pair &pair)
{
    return intendedValue(file, pair);
}

} // namespace tw::scheme

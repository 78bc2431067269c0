#pragma once

#include "io/scheme/schemefile.h"

namespace tw::scheme {

/// What a bad value was meant to be, and how many lines after the keyword were used to say it.
struct Meant
{
    Setting setting;
    std::size_t lines = 1;
};

/// Nothing unless it is plain, as with a missing colon, a decimal comma or a blank line too many.
std::optional<Meant> valueMeant(const SchemeFile &file, const Pair &pair);

} // namespace tw::scheme

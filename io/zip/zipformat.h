#pragma once

#include "io/format.h"

namespace tw {

/// A campaign in its game's own files, packed to be unpacked into the game's folder.
const Format &zipFormat();

} // namespace tw

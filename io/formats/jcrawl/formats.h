#pragma once

#include "io/format/format.h"

namespace tw::jcrawl {

/// One level in a text file of any name.
const Format &textFormat();
/// A folder of level.txt, level1.txt, ...
const Format &setFormat();

} // namespace tw::jcrawl

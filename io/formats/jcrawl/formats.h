#pragma once

#include "io/layout/gamefiles.h"

namespace tw::jcrawl {

/// One level in a text file of any name.
const Format &textFormat();
/// A folder of level.txt, level1.txt, ...
const Format &setFormat();

const GameFiles &gameFiles();

} // namespace tw::jcrawl

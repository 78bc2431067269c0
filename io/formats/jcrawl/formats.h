#pragma once

#include "io/layout/gamefiles.h"

namespace tw::jcrawl {

/// A folder of level.txt, level1.txt and so on, and one level in a text file of any name.
const GameFiles &gameFiles();

} // namespace tw::jcrawl

#pragma once

#include "io/formats/jcrawl/leveltext.h"

namespace tw::jcrawl {

/// Gives each of the lines its section and its role, and `text` its count. It fails only for a file
/// that has no layout at all or is past a limit.
Status understandLines(LevelText &text);

} // namespace tw::jcrawl

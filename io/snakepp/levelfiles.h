#pragma once

#include "model/level/level.h"

namespace tw::snakepp {

/// Reads the files of one level folder. Errors name their file within it.
Result<Level> readLevel(const FileSet &files);
/// The files of a level's folder. Those of its origin are reused wherever they still say the same.
Result<FileSet> writeLevel(const Level &level);
/// As `Format::review`.
Origin reviewLevel(const Level &level);

} // namespace tw::snakepp

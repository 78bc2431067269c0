#pragma once

#include "model/level/level.h"

namespace tw::snakepp {

/// Reads the files of one level folder. Errors name their file within it.
Result<Level> readLevel(const FileSet &files);
/// How much of its form an edited picture keeps.
enum class Keeping : std::uint8_t {
    WhatFits,   ///< For a copy, which is in full colour if it must be.
    Form,       ///< A colour that does not fit is refused. What the game would misread is mended.
    EvenFaults, ///< The same with no mending, for a picture that may be another game's.
};
/// The files of a level's folder. Those of its origin are reused wherever they still say the same.
Result<FileSet> writeLevel(const Level &level, Keeping keeping = Keeping::WhatFits);
/// As `Format::review`.
Origin reviewLevel(const Level &level);

} // namespace tw::snakepp

#pragma once

#include "model/schema/legend.h"

/// Words that a level's file has where a number should be. A word has the same cell in every level,
/// so levels can be compared, merged and pasted from without their files. Any thread may ask.
namespace tw {

/// Banks that were stored earlier count each level's words from 0, in the order of its file. No
/// word is given one of those cells.
constexpr int countedWords = 65535;

Cell cellNamed(QStringView word);

/// Nothing unless `cellNamed` has given this cell since the program started.
std::optional<QString> wordOf(Cell cell);

} // namespace tw

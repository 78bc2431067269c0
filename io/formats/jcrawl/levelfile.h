#pragma once

#include "io/codec/codec.h"

/// One level and its one file. Its origin holds that file under the name that it had in its set,
/// which tells a count that belongs to the set from a stray one in a later file.
namespace tw::jcrawl {

/// level.txt for slot 1, level1.txt for slot 2, and so on.
QString fileNameFor(Slot slot);
/// The slot that the game plays a file in, whatever its letter case.
std::optional<Slot> slotOfFile(const QString &name);

/// A line that cannot be understood is one of the level's problems, and a save leaves it there.
const Codec &codec();
Result<Blob> saveLevel(const Level &level, std::optional<int> count);

/// The count in the file that a level came from.
std::optional<int> originalCountOf(const LevelRef &level);
/// The level as if that file had had no count.
LevelRef withoutOriginalCount(const LevelRef &level);

Result<Blob> fileFor(const LevelRef &level, std::optional<int> count, const WriteOptions &options);

} // namespace tw::jcrawl

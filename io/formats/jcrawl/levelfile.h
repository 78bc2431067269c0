#pragma once

#include "io/format/format.h"

/// One level and its one file. Its origin holds that file under the name that it had in its set,
/// which tells a count that belongs to the set from a stray one in a later file.
namespace tw::jcrawl {

/// level.txt for slot 1, level1.txt for slot 2, and so on.
QString fileNameFor(Slot slot);
/// The slot that the game plays a file in, whatever its letter case.
std::optional<Slot> slotOfFile(const QString &name);

/// `name` is one that `slotOfFile` knows. A line that cannot be understood is one of its problems.
Result<Level> openLevel(const QString &name, const Blob &file);

/// Patches the level's origin, if it has one. What could not be understood there stays.
Result<Blob> saveLevel(const Level &level, std::optional<int> count);
/// As `Format::review`.
Origin reviewLevel(const Level &level);

/// The file that a level came from, if any.
std::optional<std::pair<QString, Blob>> originalFileOf(const LevelRef &level);
/// The count in that file.
std::optional<int> originalCountOf(const LevelRef &level);
/// The level as if that file had had no count.
LevelRef withoutOriginalCount(const LevelRef &level);

Result<Blob> fileFor(const LevelRef &level, std::optional<int> count, const WriteOptions &options);

} // namespace tw::jcrawl

#pragma once

#include "io/codec/rows/textstorage.h"
#include "io/format/format.h"
#include "io/formats/described/game.h"
#include "model/bank/bank.h"

/// One level of a described game, to and from the bytes that hold it: a whole file, or its share of
/// a collection.
namespace tw::described {

/// What a level's origin calls the text ahead of and after the levels of the collection that it
/// came first in.
constexpr QLatin1StringView preambleSuffix(".preamble");
constexpr QLatin1StringView epilogueSuffix(".epilogue");

/// The text of a level that has none yet, in the form of the level `example` if that can be read.
/// Fails unless it reads back.
Result<QString> newTextOf(const DescribedGame &game, const Level &level, const QString &example);

/// A file by its name.
using NamedFile = std::pair<QString, Blob>;
/// The file that the level was read from, or its share of one.
std::optional<NamedFile> storedFileOf(const LevelRef &level);
/// Gives the file that a new level takes its form from.
using NeighbourSource = std::function<std::optional<NamedFile>()>;

/// A level that is decoded when it is wanted. Its errors name `path`.
LevelRef storedLevel(const DescribedGame &game, const QString &name, const FileSet &files,
                     const QString &path, int linesBefore = 0);

/// Its bytes, under the name that they were read from, and its preamble if it has one. It must be
/// of an edition of `game`.
Result<FileSet> filesOfLevel(const DescribedGame &game, const LevelRef &level,
                             const QString &fileName, const NeighbourSource &neighbour = {});
/// For a level of a collection.
Status setTitleLine(Level &level, const QString &title);

/// As `Format::review`.
Origin reviewLevel(const DescribedGame &game, const Level &level);

/// The same level in the same state, as another description reads its bytes.
Result<LevelRef> reread(const LevelRef &level, const DescribedGame &game);

} // namespace tw::described

#pragma once

#include "io/formats/jcrawl/leveltext.h"

/// Changes to a level file, each touching only the lines that it must.
namespace tw::jcrawl {

/// Has the game read what the author meant: its own spelling, every header, notes out of harm's
/// way. What has no plain meaning stays.
QByteArray respelt(const LevelText &text);
/// As `respelt`, with a layout of 12 rows of 16 and walls for what is missing or unknown.
QByteArray repaired(const LevelText &text);
QByteArray withoutLine(const LevelText &text, std::size_t index);
/// Puts lines above the first header, where the game ignores them.
QByteArray withNotes(const LevelText &text, const QStringList &notes);
/// The file of a room without entities or a count.
QByteArray freshText(const Grid &grid);

/// Adds, changes or removes the count.
QByteArray withCount(const LevelText &text, std::optional<int> count);
/// `text` is spelt as the game wants it, here and below. A missing cell is added only if it is
/// edited.
QByteArray withGrid(const LevelText &text, const Grid &grid);
QByteArray withEntities(const LevelText &text, const std::vector<Entity> &entities);

} // namespace tw::jcrawl

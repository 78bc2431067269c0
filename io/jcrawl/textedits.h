#pragma once

#include "io/jcrawl/leveltext.h"

/// Changes to a level file, each touching only the lines that it must.
namespace tw::jcrawl {

/// Has the game read what the author meant: 12 rows of 16, its own spelling, notes out of harm's
/// way.
QByteArray repaired(const LevelText &text);
/// The file of a room without entities or a count.
QByteArray freshText(const Grid &grid);

/// Adds, changes or removes the count.
QByteArray withCount(const LevelText &text, std::optional<int> count);
/// `text` has no problem, here and below.
QByteArray withGrid(const LevelText &text, const Grid &grid);
QByteArray withEntities(const LevelText &text, const std::vector<Entity> &entities);

} // namespace tw::jcrawl

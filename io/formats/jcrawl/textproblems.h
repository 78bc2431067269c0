#pragma once

#include "io/formats/jcrawl/leveltext.h"

namespace tw::jcrawl {

constexpr const char *misreadsCode = "game-misreads";

/// The lines that the game would take otherwise than they were meant, each judged by itself, as
/// places in `text.lines`.
std::vector<std::size_t> misreadLines(const LevelText &text);
/// The first line of records that comes before the layout.
std::optional<std::size_t> recordsAheadOfLayout(const LevelText &text);

/// The rows that hold cells which are no tiles, or which lie outside the room.
QStringList rowsWithStrayCells(const LevelText &text);

/// `unreadable`, `wrong-size`, `unknown-tile` and `game-misreads`, without fixes.
Problems textProblems(const LevelText &text);

} // namespace tw::jcrawl

#pragma once

#include "io/codec/rows/leveltext.h"

namespace tw::rows {

using TextChange = std::function<QString(const LevelText &)>;
/// Makes a change of a level's text into an edit of the level.
using TextEditor = std::function<LevelEdit(TextChange)>;

/// Lines that are almost an entity's, and links that lead to none. Links count lines, so with
/// these nobody knows where they lead.
Problems entityLineProblems(const LevelText &text);
/// What the game would stumble over in the text itself. A save leaves all of it as it is.
Problems textProblems(const LevelText &text, const TextEditor &editor);

} // namespace tw::rows

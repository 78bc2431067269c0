#pragma once

#include "io/codec/rows/leveltext.h"

/// The titles that the levels of a collection have, in the lines around their rows.
namespace tw::rows {

/// Where a level in code has its title, as in `"name": "Lake"` or `Id="Lake"`.
std::optional<TextRange> titleValueIn(const QString &code);

/// Where the title stands, which may be an empty stretch.
std::optional<TextRange> titleRange(const LevelText &text);

/// That of a line "Title: ...", or else the first remark without its comment sign.
QString titleIn(const LevelText &text);

/// The same text with another title. Without one so far, it gets a line above its rows.
QString withTitle(const LevelText &text, const QString &title);

} // namespace tw::rows

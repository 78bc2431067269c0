#pragma once

#include "io/format/format.h"

/// Whole levels on the clipboard, with their notes and attachments.
namespace tw {

/// The slow half of a copy, for any thread. What cannot go along is added to `losses`.
Result<QByteArray> packLevels(const std::vector<LevelRef> &levels, Losses &losses);
void putLevelsOnClipboard(const QByteArray &packed);

bool clipboardHasLevels();
QByteArray levelsOnClipboard();
/// They come numbered from 1.
Result<Loaded> unpackLevels(const QByteArray &packed);

} // namespace tw

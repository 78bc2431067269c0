#pragma once

#include "model/level/level.h"

namespace tw {

/// 32 hex digits that stand for what decides a level's play: its game, tiles, entities, and its
/// numbers and flags. Palettes, attachments, transparency and the bytes of its files do not count.
/// Replay files hold it, so the way that it is worked out must never change.
QString fingerprintOf(const Level &level);

} // namespace tw

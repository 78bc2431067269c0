#pragma once

#include "model/level/level.h"

namespace tw {

/// 32 hex digits that stand for what decides a level's play: its game, tiles, entities, numbers and
/// flags, and all else that a script can see. Palettes, attachments and the bytes of its files do
/// not count. Replay files hold it, so the way that it is worked out must never change.
QString fingerprintOf(const Level &level);

/// A fingerprint without what only a script can see, as the first replays hold it.
QString partialFingerprintOf(const Level &level);

} // namespace tw

#pragma once

#include "model/base/result.h"
#include "model/play/play.h"

namespace tw::jcrawl {

/// Nearly five days of play.
constexpr int mostTicks = 10'000'000;

/// Reads "KEYS:TICKS,KEYS:TICKS" into one input for each tick.
Result<Moves> parseHeldKeys(const QString &text);
QString heldKeysText(const Moves &moves);

} // namespace tw::jcrawl

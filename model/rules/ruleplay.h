#pragma once

#include "model/rules/rules.h"

namespace tw::rules {

/// Without a `clock`, the time from step to step, the game waits for each key.
Result<std::unique_ptr<Play>> startPlay(std::unique_ptr<Rules> rules, const Level &level,
                                        const PlayOptions &options, std::optional<Seconds> clock);

/// The moves that `play` takes until it ends, with a small letter for each step in which nothing
/// but the player moves. For games of pushing, this is the usual LURD.
QString routeText(std::unique_ptr<Rules> rules, const Moves &moves);

std::unique_ptr<KeyMapper> makeKeyMapper(const GameInfo &info);

} // namespace tw::rules

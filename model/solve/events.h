#pragma once

#include "model/level/level.h"
#include "model/play/play.h"

namespace tw {

/// A moment of a run that is worth jumping to.
struct PlayEvent
{
    int move = 0; ///< How many have been played when it has happened.
    QString text;
};

/// Each change of a tally, and the end. In a run that has few of those, its turns too.
std::vector<PlayEvent> eventsOf(const Level &level, const PlayOptions &options, const Moves &moves);

} // namespace tw

#pragma once

#include "model/check/loss.h"
#include "model/fit/scaling.h"
#include "model/level/level.h"

namespace tw {

/// The size that a level of size `source` is fitted to. Where the game leaves it free and none is
/// `wanted`, a small level grows by a whole factor towards the usual size, and a large one stays.
Size fittedSize(const Game &game, Size source, std::optional<Size> wanted);

struct Fitted
{
    Level level;
    Scaling scaling;
    Losses losses; ///< Their places are those before the scaling.
};

/// Scales a level, which may be of a size that its game does not allow. What was joined stays
/// joined, and so do the `landmarks`. The start, pick-ups and entities stay single things.
Fitted fitted(const Level &level, Size size, std::vector<Point> landmarks = {});

/// Works off the errors that the level's game finds, as far as it can. It applies their fixes, and
/// moves a tile that has none, such as a box in a corner, to other places until the game is
/// content.
void mendErrors(Level &level);

} // namespace tw

#pragma once

#include "editor/art/art.h"
#include "model/games/jcrawl/room.h"

namespace tw::jcrawl {

struct Pose
{
    Direction heading = Direction::Down;
    double stride = 0; ///< From -1 to 1 while it walks or flickers.
};

/// Anything that stands or flies in a room, in the unit square.
void paintActor(QPainter &painter, Kind kind, Pose pose, const Scene &scene);

} // namespace tw::jcrawl

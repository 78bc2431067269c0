#pragma once

#include "model/games/jcrawl/room.h"
#include "model/level/cellset.h"

namespace tw::jcrawl {

/// Every pixel position that the player can walk to without crashing the game.
class Reach
{
public:
    /// `start` is a cell of the room.
    Reach(const Room &room, Point start);

    bool takesKey() const;
    CellSet cells() const;
    /// The cells in which a shot might hit something. It errs only towards too many.
    CellSet cellsUnderFire() const;

private:
    Room m_room;
    std::vector<Point> m_positions;
};

} // namespace tw::jcrawl

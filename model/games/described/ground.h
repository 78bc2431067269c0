#pragma once

#include "model/game/game.h"

namespace tw::described {

/// Where a player can walk: side to side, over every cell that is solid in no layer. It knows
/// nothing of jumps, keys or pushing, so it can say that something is out of reach, and no more.
class Ground
{
public:
    explicit Ground(const Level &level);

    /// The tiles and markers whose role is the start.
    const std::vector<Point> &starts() const { return m_starts; }
    bool isSolid(Point p) const { return m_states[indexOf(p)] == State::Solid; }
    bool isReached(Point p) const { return m_states[indexOf(p)] == State::Reached; }
    CellSet reached() const;
    /// The fewest solid cells that lie between what is reached and `target`. None is on the edge.
    std::vector<Point> wallsBefore(Point target) const;

private:
    enum class State : std::uint8_t { Open, Solid, Reached };

    std::size_t indexOf(Point p) const
    {
        return static_cast<std::size_t>(p.y) * m_size.width + p.x;
    }
    void survey(const Grid &grid, const GridSpec &spec);

    Size m_size;
    std::vector<State> m_states;
    std::vector<Point> m_starts;
};

} // namespace tw::described

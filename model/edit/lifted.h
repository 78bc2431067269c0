#pragma once

#include "model/edit/clip.h"

namespace tw {

/// A selection held above its level, so that it can be moved and turned again and again without
/// wiping out what it passes over.
class Lifted
{
public:
    /// Takes the selection out of the level, and leaves what `erase` would.
    Lifted(const Level &level, const GridSet &grids, const Selection &selection,
           std::optional<Cell> left = {});
    /// Holds a copy from elsewhere above the level, as far inside it as it will go.
    Lifted(const Level &level, Clip clip, Point at);

    /// Stops where an entity, or the last of the cells, would leave the level.
    void moveBy(Point by);
    /// Flips or turns it about its middle. What lay inside the level stays inside, if it fits.
    void transform(Transform transform);

    /// The level with it put down, and it as a selection there.
    Level level() const;
    Selection selection() const;

private:
    Point origin() const;

    Level m_beneath;
    Clip m_clip;
    std::vector<std::size_t> m_entities; ///< Where each of the clip's lies in the level's list.
    CellSet m_source; ///< The cells that it was lifted from. Markers there go with it.
    std::vector<Transform> m_transforms;
    Point m_doubledCentre; ///< In half cells, so that four turns end where they began.
    Point m_push;          ///< The shift that keeps the turned clip inside the level.
};

} // namespace tw

#pragma once

#include "editor/art/decalpainter.h"
#include "editor/art/sprites.h"
#include "model/base/memo.h"

namespace tw {

/// Where and when a tile is drawn, which chooses among its edge pieces and frames.
struct TileMoment
{
    const Scene &scene;
    const Grid &grid;
    Point cell;
    double seconds = 0;
};

/// The pictures of one tile at one scale, each made when it is first wanted.
class ScaledTile
{
public:
    ScaledTile(TileRef tile, const Scene &scene, QSize size);

    /// All that lies inside its cell, up to the first coat that does not.
    const TileSprite &inside(const TileMoment &moment)
    {
        return m_still ? *m_still : chosenSprite(moment);
    }
    bool overhangs() const { return m_coatsInside < m_coats.size(); }
    /// The other coats. The painter must be clipped to `clip`.
    void paintOverhang(QPainter &painter, QPoint corner, const QRect &clip,
                       const TileMoment &moment);

private:
    /// A coat's piece, and the frame of that.
    using Choice = std::pair<std::size_t, std::size_t>;
    struct ScaledCoat : Coat
    {
        /// Whether a cell of that value counts as a neighbour.
        std::optional<Memo<std::function<bool(std::uint32_t)>>> joins;
        std::map<Choice, ScaledDecal> decals;
        QImage painted; ///< If it is a function that lies over an overhang.

        Choice choose(const TileMoment &moment);
    };

    const TileSprite &chosenSprite(const TileMoment &moment);
    TileSprite flatten(const Scene &scene);
    ScaledDecal &decalOf(ScaledCoat &coat, Choice choice, const Schema &schema) const;

    QSize m_size;
    std::vector<ScaledCoat> m_coats;
    std::size_t m_coatsInside = 0;
    bool m_isOpaque; ///< Nothing lies behind it.
    bool m_varies = false;
    std::vector<Choice> m_choices; ///< The latest, for the coats inside.
    std::map<std::vector<Choice>, TileSprite> m_sprites;
    const TileSprite *m_still = nullptr; ///< The only one, unless it varies.
};

} // namespace tw

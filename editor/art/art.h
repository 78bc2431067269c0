#pragma once

#include "editor/art/look.h"
#include "io/format/format.h"
#include "model/game/game.h"

#include <QPointF>
#include <QSize>

class QPainter;

namespace tw {

class TileRenderer;

/// A level, and the colours to draw it in.
struct Scene
{
    const Level &level;
    const Look &look;

    QColor colour(LookRole role, const QColor &usual) const { return look.colour(role, usual); }
};

/// One moment of play-test. The painter's units are device pixels.
struct PlayFrame
{
    Scene scene;
    const Play &play;
    QSize size;
    double progress = 0; ///< From 0 to 1, towards the next step.
    double seconds = 0;  ///< Since the start, for animation.
    TileRenderer &tiles;
    /// Where a camera that follows the player is looking, in cells. Without it, straight at them.
    std::optional<QPointF> eye;
};

/// How one game looks. Tiles and entities are drawn into the unit square, and use no font.
class Art
{
public:
    virtual ~Art() = default;

    /// Covers the whole square.
    virtual void paintTile(QPainter &painter, TileRef tile, const Scene &scene) const = 0;
    /// The tile where it is too small for a picture.
    virtual QColor flatColour(TileRef tile, const Scene &scene) const = 0;
    /// If solid cells merge into walls with glowing edges: the colour along diagonal x - y.
    virtual std::optional<QColor> glow(const Scene &, int /*diagonal*/, double /*seconds*/) const
    {
        return {};
    }
    virtual void paintEntity(QPainter &, const Entity &, const Scene &) const {}
    virtual void paintGoal(QPainter &, const Scene &) const {}
    /// Whatever else belongs over a grid while it is edited, in units of cells.
    virtual void paintOver(QPainter &, GridIndex, const Scene &) const {}
    /// The grid that stands for a level in the bank.
    virtual GridIndex iconGrid() const { return GridIndex::Main; }

    virtual void paintPlay(QPainter &painter, const PlayFrame &frame) const = 0;
};

const Art &artFor(const Game &game);

inline QColor toColour(Pixel pixel)
{
    return {pixel.red, pixel.green, pixel.blue};
}

} // namespace tw

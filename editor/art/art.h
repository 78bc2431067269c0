#pragma once

#include "editor/art/look.h"
#include "io/format/format.h"
#include "model/game/game.h"

#include <QImage>
#include <QRectF>
#include <QSize>

class QPainter;

namespace tw {

class TileRenderer;
struct FigurePart;
struct Viewport;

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

/// Where a grid lies on a game's screen, in the screen's own units.
struct GridPlace
{
    QPointF corner;
    double cellSide = 1;
};

/// For a game that is edited on its own screen, with all of its grids in sight.
struct ScreenPlan
{
    QRectF area;                   ///< What is in view at first.
    std::vector<GridPlace> places; ///< One for each grid. Several may share a place.
};

/// One of the things that are drawn over each other to make a tile: a part of a figure, or else
/// what a function paints into the unit square.
struct Coat
{
    const FigurePart *part = nullptr;
    std::function<void(QPainter &, const Scene &)> paint;
};

/// How one game looks. Tiles and entities are drawn into the unit square, and use no font.
class Art
{
public:
    virtual ~Art() = default;

    /// Covers the whole square.
    virtual void paintTile(QPainter &painter, TileRef tile, const Scene &scene) const = 0;
    /// The same from the back to the front, for a tile that may move, overhang or have edge pieces.
    virtual std::vector<Coat> coatsOf(TileRef tile, const Scene &scene) const;
    /// The tile where it is too small for a picture. Transparent if what is behind it shows.
    virtual QColor flatColour(TileRef tile, const Scene &scene) const = 0;
    /// If solid cells merge into walls with glowing edges: the colour along diagonal x - y.
    virtual std::optional<QColor> glow(const Scene &, int /*diagonal*/, double /*seconds*/) const
    {
        return {};
    }
    virtual void paintEntity(QPainter &, const Entity &, const Scene &) const {}
    virtual void paintGoal(QPainter &, const Scene &) const {}
    /// Whatever else belongs over a grid that is shown by itself, in units of cells.
    virtual void paintOver(QPainter &, GridIndex, const Scene &) const {}
    /// What stands for a level in the bank. Null if that is its main grid.
    virtual QImage icon(const Scene &, QSize /*room*/) const { return {}; }

    virtual const ScreenPlan *screenPlan() const { return nullptr; }
    /// Covers `pixels` with that screen, grids included. The viewport counts in the screen's units.
    virtual void paintScreen(QPainter &, const Scene &, const Viewport &, QSize /*pixels*/) const {}

    virtual void paintPlay(QPainter &painter, const PlayFrame &frame) const = 0;
};

const Art &artFor(const Game &game);

inline QColor toColour(Pixel pixel)
{
    return {pixel.red, pixel.green, pixel.blue};
}

} // namespace tw

#pragma once

#include "editor/art/sprites.h"
#include "editor/art/viewport.h"

#include <unordered_map>

namespace tw {

struct TileJob
{
    GridIndex grid = GridIndex::Main;
    Viewport viewport;
    /// The cells to draw. Those outside the grid repeat it if the level wraps, or else are solid.
    Rect cells;
    bool showsRawPixels = false;
    double seconds = 0;
    /// For play: what stands in a cell's place now.
    std::function<Cell(Point, Cell)> substitute;
    /// A game's layers are always drawn together, each with its opacity. One that has none here is
    /// opaque. Through the lowest shows the background, or else what the target held.
    std::vector<double> opacities;
};

class ScaledTile;

/// Draws the visible cells of a level by copying cached sprites, so the work follows the size of
/// the picture and never that of the level. It draws the background and then each layer: first what
/// lies inside its cells, and then what overhangs, in reading order.
class TileRenderer
{
public:
    /// `target` is Format_RGB32.
    void render(QImage &target, const Scene &scene, const TileJob &job);
    /// The cells whose pixels can change when those of `changed` do.
    static Rect affectedBy(Rect changed, const Schema &schema);

private:
    class Pass;

    /// What the sprites were drawn for.
    struct Style
    {
        const Game *game = nullptr;
        std::shared_ptr<const Schema> schema;
        QSize cell;
        bool hasBackdrop = false;
        Look look;
        std::vector<IndexedPalette> palettes;

        friend bool operator==(const Style &, const Style &) = default;
    };

    Style m_style;
    std::map<GridIndex, std::unordered_map<Cell, std::shared_ptr<ScaledTile>>> m_tiles;
    std::array<TileSprite, 256> m_walls;
    TileSprite m_stranger;
};

} // namespace tw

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
    /// A game's layers are always drawn together. With this, those above `grid` are faint.
    bool dimsLayersAbove = false;
};

using LayerSprites = std::map<std::pair<GridIndex, Cell>, QImage>;

/// Draws the visible cells of a grid by copying cached sprites, so the work follows the size of the
/// picture and never that of the level.
class TileRenderer
{
public:
    /// `target` is Format_RGB32.
    void render(QImage &target, const Scene &scene, const TileJob &job);

private:
    class Pass;

    /// Draws the layers above the first over a picture of that one.
    void renderLayers(QImage &target, const Scene &scene, const TileJob &job);

    /// What the sprites were drawn for.
    struct Style
    {
        const Game *game = nullptr;
        GridIndex grid = GridIndex::Main;
        int side = 0;
        Look look;
        std::vector<IndexedPalette> palettes;

        friend bool operator==(const Style &, const Style &) = default;
    };

    Style m_style;
    std::unordered_map<Cell, TileSprite> m_tiles;
    std::array<TileSprite, 256> m_walls;
    TileSprite m_stranger;
    LayerSprites m_layerSprites;
};

} // namespace tw

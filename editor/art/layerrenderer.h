#pragma once

#include "editor/art/art.h"
#include "editor/art/viewport.h"

#include <unordered_map>

namespace tw {

/// Draws the layers above the first over a picture of that one.
class LayerRenderer
{
public:
    /// Layers above `lastClear` are faint, so that the one being edited shows through.
    void render(QImage &target, const Scene &scene, const Viewport &viewport, Rect cells,
                std::optional<GridIndex> lastClear);

private:
    const QImage &spriteOf(TileRef tile, const Scene &scene, int side);
    void paintSprites(QPainter &painter, const Scene &scene, GridIndex index,
                      const Viewport &viewport, Rect cells);

    std::map<std::pair<GridIndex, Cell>, QImage> m_sprites;
};

} // namespace tw


#include "editor/art/pictures.h"
#include "editor/art/tilerenderer.h"
#include "model/base/memo.h"

namespace tw {

namespace {

/// Where cells are too small for a picture: one colour each, or none.
QImage flatLayer(const Scene &scene, GridIndex index, const Viewport &viewport, QRect area)
{
    const GridSpec &spec = scene.level.schema->grid(index);
    const Grid &grid = scene.level.grid(index);
    Memo colourOf([&](std::uint32_t bits) {
        return spec.canonical(Cell{bits}) == spec.blank
                   ? QRgb{0}
                   : artFor(*scene.level.game).flatColour({index, Cell{bits}}, scene).rgb();
    });
    std::vector<int> columns;
    for (int x = area.left(); x <= area.right(); ++x)
        columns.push_back(std::clamp(viewport.cellAt(QPoint(x, 0)).x, 0, grid.width() - 1));
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < area.height(); ++y) {
        const int row =
            std::clamp(viewport.cellAt(QPoint(0, area.top() + y)).y, 0, grid.height() - 1);
        std::ranges::transform(columns, reinterpret_cast<QRgb *>(image.scanLine(y)),
                               [&](int x) { return colourOf(bitsOf(grid.at({x, row}))); });
    }
    return image;
}

void paintSprites(QPainter &painter, const Scene &scene, GridIndex index, const Viewport &viewport,
                  Rect cells, LayerSprites &sprites)
{
    const GridSpec &spec = scene.level.schema->grid(index);
    CellSet(cells).forEach([&](Point p) {
        const Cell stored = scene.level.grid(index).at(p);
        const Cell cell = stored == spec.blank ? stored : spec.canonical(stored);
        if (cell == spec.blank)
            return;
        const TileRef tile{index, spec.tileOf(cell) ? cell : cellOfWord(0)};
        QImage &sprite = sprites[{index, tile.cell}];
        if (sprite.isNull())
            sprite = renderSubject(scene, tile, static_cast<int>(viewport.scale));
        painter.drawImage(viewport.pixelOf(p), sprite);
    });
}

} // namespace

void TileRenderer::renderLayers(QImage &target, const Scene &scene, const TileJob &job)
{
    const Viewport &viewport = job.viewport;
    const Rect inside = job.cells.intersected(scene.level.grid().bounds());
    const QRect area = viewport.pixelsOf(inside) & target.rect();
    if (inside.isEmpty() || area.isEmpty())
        return;
    QPainter painter(&target);
    for (std::size_t i = 1; i < scene.level.grids.size(); ++i) {
        const auto index = static_cast<GridIndex>(i);
        painter.setOpacity(job.dimsLayersAbove && index > job.grid ? 0.45 : 1);
        if (viewport.scale < Viewport::smallestPicture)
            painter.drawImage(area.topLeft(), flatLayer(scene, index, viewport, area));
        else
            paintSprites(painter, scene, index, viewport,
                         viewport.cellsIn(area).intersected(inside), m_layerSprites);
    }
}

} // namespace tw

#include "editor/canvas/cellpicture.h"

#include "editor/art/drawing.h"
#include "editor/art/gamescreen.h"

#include <cstring>

namespace tw {
namespace {

/// The block of chunks outside which two grids of one size are known to be the same.
std::optional<Rect> unsharedBlock(const Grid &a, const Grid &b)
{
    Point least{a.width(), a.height()};
    Point most{-1, -1};
    for (int y = 0; y < a.height(); y += Grid::chunkSide) {
        for (int x = 0; x < a.width(); x += Grid::chunkSide) {
            if (a.sharesChunk(b, {x, y}))
                continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x), y};
        }
    }
    if (most.x < 0)
        return {};
    return Rect::spanning(least, most + Point{Grid::chunkSide - 1, Grid::chunkSide - 1});
}

/// Pixel by pixel, since QPainter hands each tall line to other threads and waits for them.
void rule(QImage &image, const Viewport &viewport, Rect cells, const CellPicture::Ruling &ruling)
{
    const QRect pixels = viewport.pixelsOf(cells) & image.rect();
    if (pixels.isEmpty())
        return;
    const QRgb ink = qPremultiply(ruling.colour.rgba());
    const auto rest = static_cast<std::uint32_t>(255 - qAlpha(ink));
    const QRgb white = qPremultiply(ruling.colour.rgba() | 0xffffffU);
    const auto blend = [=, contrasts = ruling.contrasts](QRgb &pixel) {
        const QRgb line = !contrasts ? ink : qGray(pixel) < 128 ? white : 0;
        pixel = 0xff000000U | tinted(line, pixel, rest);
    };
    const auto &[pitch, offset] = ruling.lattice;
    std::vector<int> columns;
    for (int x = pixels.left(); x <= pixels.right(); ++x) {
        const Point cell = viewport.cellAt(QPoint(x, 0));
        if (viewport.pixelOf(cell).x() == x && (cell.x - offset.x) % pitch.width == 0)
            columns.push_back(x);
    }
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (const int x : columns)
            blend(row[x]);
        const Point cell = viewport.cellAt(QPoint(0, y));
        if (viewport.pixelOf(cell).y() == y && (cell.y - offset.y) % pitch.height == 0)
            std::for_each_n(row + pixels.left(), pixels.width(), blend);
    }
}

} // namespace

const QImage &CellPicture::show(TileRenderer &tiles, const Scene &scene, const View &view)
{
    QRegion stale(QRect({}, view.pixels));
    if (canReuse(scene, view)) {
        stale = scroll(view.viewport.origin - m_drawn->view.viewport.origin)
                + changedPixels(scene, view);
    } else if (m_image.size() != view.pixels) {
        m_image = QImage(view.pixels, QImage::Format_RGB32);
    }
    for (const QRect &part : stale)
        redraw(tiles, scene, view, part);
    m_drawn = {view,       scene.level.game, scene.level.schema, scene.level.properties,
               scene.look, scene.level.grids};
    return m_image;
}

bool CellPicture::canReuse(const Scene &scene, const View &view) const
{
    if (!m_drawn)
        return false;
    View panned = m_drawn->view;
    panned.viewport.origin = view.viewport.origin;
    return panned == view && m_drawn->game == scene.level.game
           && m_drawn->schema == scene.level.schema && m_drawn->properties == scene.level.properties
           && m_drawn->look == scene.look
           && m_drawn->grids[static_cast<std::size_t>(view.grid)].size()
                  == scene.level.grid(view.grid).size();
}

/// Returns what that uncovers.
QRegion CellPicture::scroll(QPoint by)
{
    const QRect kept = m_image.rect() & m_image.rect().translated(by);
    for (int i = 0; !by.isNull() && i < kept.height(); ++i) {
        const int y = by.y() > 0 ? kept.bottom() - i : kept.top() + i;
        std::memmove(reinterpret_cast<QRgb *>(m_image.scanLine(y)) + kept.left(),
                     reinterpret_cast<QRgb *>(m_image.scanLine(y - by.y())) + kept.left() - by.x(),
                     kept.width() * sizeof(QRgb));
    }
    return QRegion(m_image.rect()).subtracted(kept);
}

QRegion CellPicture::changedPixels(const Scene &scene, const View &view) const
{
    if (screenPlanOf(scene.level))
        return m_drawn->grids == scene.level.grids ? QRegion() : m_image.rect();
    QRegion changed;
    for (std::size_t i = 0; i < scene.level.grids.size(); ++i) {
        if (const auto index = static_cast<GridIndex>(i);
            index == view.grid || scene.level.schema->isLayered)
            changed += changedPixels(scene, view, index);
    }
    return changed;
}

QRect CellPicture::changedPixels(const Scene &scene, const View &view, GridIndex index) const
{
    const Grid &grid = scene.level.grid(index);
    const std::optional<Rect> block =
        unsharedBlock(m_drawn->grids[static_cast<std::size_t>(index)], grid);
    if (!block)
        return {};
    const Rect touched = TileRenderer::affectedBy(*block, *scene.level.schema);
    // In a level that wraps, a neighbour may be across the edge.
    const bool showsElsewhere =
        scene.level.game->wraps(scene.level)
        && (view.showsRepeats || touched.intersected(grid.bounds()) != touched);
    if (showsElsewhere)
        return m_image.rect();
    return view.viewport.pixelsOf(touched).adjusted(-1, -1, 1, 1) & m_image.rect();
}

void CellPicture::redraw(TileRenderer &tiles, const Scene &scene, const View &view,
                         const QRect &part)
{
    const Rect bounds = scene.level.grid(view.grid).bounds();
    const Size size = bounds.size;
    const bool repeats = view.showsRepeats && scene.level.game->wraps(scene.level);
    const Rect cells =
        repeats ? Rect{{-size.width, -size.height}, {3 * size.width, 3 * size.height}} : bounds;

    QImage window(m_image.scanLine(part.top()) + part.left() * sizeof(QRgb), part.width(),
                  part.height(), m_image.bytesPerLine(), m_image.format());
    const Viewport viewport = view.viewport.seenFrom(part.topLeft());
    if (screenPlanOf(scene.level)) {
        QPainter painter(&window);
        ScreenView(scene.level, view.grid).paint(painter, scene, viewport, window.size());
    } else {
        window.fill(view.ground);
        tiles.render(window, scene,
                     {.grid = view.grid,
                      .viewport = viewport,
                      .cells = cells,
                      .showsRawPixels = view.showsRawPixels,
                      .opacities = view.opacities});
    }
    for (const Ruling &ruling : view.rulings) {
        constexpr int closestLines = 7;
        const Size pitch = ruling.lattice.pitch;
        if (std::min(pitch.width * viewport.scale, pitch.height * viewport.rowHeight())
            >= closestLines * view.pixelRatio)
            rule(window, viewport, bounds, ruling);
    }
    if (!repeats)
        return;
    QPainter painter(&window);
    for (const QRect &repeat : QRegion(window.rect()).subtracted(viewport.pixelsOf(bounds)))
        painter.fillRect(repeat, draw::withAlpha(view.ground, 0.62));
}

} // namespace tw

#include "editor/canvas/screentargets.h"

#include "editor/art/drawing.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// Of grids that share a place, the last that has something in that cell, or else the first.
std::optional<GridIndex> gridAt(const Level &level, const ScreenView &screen, QPointF place)
{
    std::optional<GridIndex> found;
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        const auto index = static_cast<GridIndex>(i);
        const Grid &grid = level.grid(index);
        const QRectF area = screen.areaOf(index);
        const Point cell = Viewport{area.width() / grid.width()}.cellAt(place - area.topLeft());
        if (grid.contains(cell) && (!found || grid.at(cell) != level.schema->grid(index).blank))
            found = index;
    }
    return found;
}

} // namespace

std::vector<GridTab> gridTabs(const Workspace &workspace, const QFontMetrics &metrics,
                              double cellsPerPixel)
{
    const Level &level = *workspace.level();
    const ScreenView screen(level, workspace.grid());
    std::vector<GridTab> tabs;
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        const auto grid = static_cast<GridIndex>(i);
        const QSizeF size =
            QSizeF(metrics.size(0, level.schema->grid(grid).name) + QSize(14, 5)) * cellsPerPixel;
        const QPointF corner = screen.areaOf(grid).topLeft();
        QRectF area(corner - QPointF(2 * cellsPerPixel, size.height() + 2 * cellsPerPixel), size);
        for (const GridTab &earlier : tabs) {
            if (earlier.area.intersects(area))
                area.moveLeft(earlier.area.right() + 2 * cellsPerPixel);
        }
        tabs.push_back({grid, area});
    }
    return tabs;
}

std::optional<ScreenTarget> screenTargetAt(const Workspace &workspace, const Viewport &viewport,
                                           QPointF pixel, const std::vector<GridTab> &tabs)
{
    const Level &level = *workspace.level();
    const QPointF place = viewport.placeAt(pixel);
    for (const GridTab &tab : tabs) {
        if (tab.area.contains(place))
            return tab.grid;
    }
    const ScreenView screen(level, workspace.grid());
    if (workspace.tools().tool != Tool::Pick) {
        if (level.grid(workspace.grid()).contains(viewport.cellAt(pixel)))
            return {};
        if (const std::optional<GridIndex> other = gridAt(level, screen, place))
            return *other;
    }
    return screenColourAt(workspace, viewport, pixel);
}

std::optional<PaletteColour> screenColourAt(const Workspace &workspace, const Viewport &viewport,
                                            QPointF pixel)
{
    const Level &level = *workspace.level();
    const ScreenView screen(level, workspace.grid());
    const Viewport onPixel{viewport.scale,
                           viewport.origin - QPoint(qFloor(pixel.x()), qFloor(pixel.y()))};
    return paletteColourOf(level, [&](QPainter &painter, const Scene &scene) {
        screen.paint(painter, scene, onPixel, {1, 1});
    });
}

QString hintFor(const Workspace &workspace, const ScreenTarget &target)
{
    if (const auto *colour = std::get_if<PaletteColour>(&target))
        return Tr::tr("Click to edit this colour in the Palette panel: %1.").arg(colour->use);
    const GridIndex grid = std::get<GridIndex>(target);
    if (grid == workspace.grid())
        return {};
    return Tr::tr("Click to edit this pattern: %1. Right-click picks the colour.")
        .arg(workspace.level()->schema->grid(grid).name);
}

void markGrids(const Surface &surface, const Workspace &workspace, const QPalette &palette,
               std::optional<GridIndex> hovered)
{
    QPainter &painter = surface.painter;
    const ScreenView screen(*workspace.level(), workspace.grid());
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    const double pixel = surface.cells(1);
    const auto outline = [&](GridIndex grid, const QColor &colour) {
        markArea(surface,
                 screen.areaOf(grid).adjusted(-2 * pixel, -2 * pixel, 2 * pixel, 2 * pixel),
                 colour);
    };
    if (hovered)
        outline(*hovered, Qt::white);
    outline(workspace.grid(), accent);
    for (const GridTab &tab : gridTabs(workspace, painter.fontMetrics(), pixel)) {
        const draw::Saved saved(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(tab.area.topLeft());
        painter.scale(pixel, pixel);
        const QRectF plate({}, tab.area.size() / pixel);
        const bool isEdited = tab.grid == workspace.grid();
        draw::box(painter, plate, 3,
                  isEdited              ? QBrush(accent)
                  : tab.grid == hovered ? palette.base()
                                        : palette.window());
        painter.setPen(palette.color(QPalette::Active,
                                     isEdited ? QPalette::HighlightedText : QPalette::WindowText));
        painter.drawText(plate, Qt::AlignCenter, workspace.level()->schema->grid(tab.grid).name);
    }
}

} // namespace tw

#pragma once

#include "editor/canvas/cellpicture.h"
#include "editor/canvas/screentargets.h"

#include <QPalette>

namespace tw {

/// A handle's radius, in the widget's pixels.
constexpr double handleRadius = 7;

struct CanvasState
{
    Viewport viewport;
    QSize pixels;
    double pixelRatio = 1;
    QPalette palette;
    const Drag *drag = nullptr;
    std::optional<Point> hovered;
    std::optional<Point> revealed;
    std::optional<ScreenTarget> target;
};

/// Paints the canvas: the cells, and all that lies over them.
class CanvasPainter
{
public:
    explicit CanvasPainter(Workspace &workspace) : m_workspace(workspace) {}

    void addOverlay(Overlay overlay) { m_overlays.push_back(std::move(overlay)); }
    void invalidate() { m_cells.forget(); }
    /// The painter's units are device pixels.
    void paint(QPainter &painter, const CanvasState &state);

private:
    void paintUnderlay(QPainter &painter, CellPicture::View view, const QTransform &fromCells);
    void paintMarkers(const Surface &surface, const CanvasState &state) const;
    void paintGhost(const Surface &surface, const CanvasState &state);
    void paintSelection(const Surface &surface, const CanvasState &state) const;
    void paintPointer(const Surface &surface, const CanvasState &state) const;

    Workspace &m_workspace;
    TileRenderer m_tiles;
    CellPicture m_cells;
    TileRenderer m_underlayTiles;
    CellPicture m_underlayCells;
    std::vector<Overlay> m_overlays;
};

QColor canvasGround(const QPalette &palette);

} // namespace tw

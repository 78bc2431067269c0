#pragma once

#include "editor/art/tilerenderer.h"
#include "editor/canvas/marks.h"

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
};

/// Paints the canvas. The cells are kept as one picture until they or the view change.
class CanvasPainter
{
public:
    explicit CanvasPainter(Workspace &workspace) : m_workspace(workspace) {}

    void addOverlay(Overlay overlay) { m_overlays.push_back(std::move(overlay)); }
    void invalidate() { m_drawnFor.reset(); }
    /// The painter's units are device pixels.
    void paint(QPainter &painter, const CanvasState &state);

private:
    void renderCells(const CanvasState &state);
    void paintGhost(const Surface &surface, const CanvasState &state);
    void paintSelection(const Surface &surface, const CanvasState &state) const;
    void paintPointer(const Surface &surface, const CanvasState &state) const;

    Workspace &m_workspace;
    TileRenderer m_tiles;
    QImage m_cells;
    std::optional<Viewport> m_drawnFor;
    std::vector<Overlay> m_overlays;
};

QColor canvasGround(const QPalette &palette);

} // namespace tw

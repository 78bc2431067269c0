#include "editor/canvas/canvas.h"

// The canvas for a game that is edited on its own screen.

namespace tw {

void Canvas::aimAt(std::optional<QPointF> widgetPoint)
{
    std::optional<ScreenTarget> target;
    if (widgetPoint && !m_drag && m_workspace.canEditLevel()
        && screenPlanOf(*m_workspace.level())) {
        const Viewport viewport = m_camera.viewport();
        const double ratio = devicePixelRatioF();
        target = screenTargetAt(m_workspace, viewport, *widgetPoint * ratio,
                                gridTabs(m_workspace, fontMetrics(), ratio / viewport.scale));
    }
    if (std::exchange(m_target, target) != target) {
        update();
        Q_EMIT hoverChanged();
    }
}

bool Canvas::takeScreenClick(QPointF widgetPoint)
{
    aimAt(widgetPoint);
    if (!m_target)
        return false;
    const ScreenTarget target = *m_target;
    if (const auto *grid = std::get_if<GridIndex>(&target)) {
        if (*grid != m_workspace.grid())
            m_workspace.bank()->setFocus({m_workspace.bank()->focus().slot, *grid});
        const Pointer pointer = pointerAt(widgetPoint, {});
        move(pointer);
        aimAt(widgetPoint);
        updateCursor(pointer);
        return true;
    }
    const int swatch = std::get<PaletteColour>(target).index;
    m_workspace.changeTools([swatch](Toolbox &tools) { tools.swatch = swatch; });
    // In the grid, Pick goes on to take the tile as well.
    if (m_workspace.level()->grid(m_workspace.grid()).contains(pointerAt(widgetPoint, {}).cell))
        return false;
    Q_EMIT m_workspace.panelWanted(Panel::Palette);
    setFocus();
    return true;
}

QString Canvas::clickHint() const
{
    return m_target && m_workspace.canEditLevel() ? hintFor(m_workspace, *m_target) : QString();
}

} // namespace tw

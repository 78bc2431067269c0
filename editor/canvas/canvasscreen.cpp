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

bool Canvas::takeScreenClick(QPointF widgetPoint, Qt::MouseButton button)
{
    if (!screenPlanOf(*m_workspace.level()))
        return false;
    aimAt(widgetPoint);
    std::optional<ScreenTarget> target = m_target;
    if (button == Qt::RightButton)
        target =
            screenColourAt(m_workspace, m_camera.viewport(), widgetPoint * devicePixelRatioF());
    if (!target)
        return false;
    if (const auto *grid = std::get_if<GridIndex>(&*target)) {
        m_workspace.chooseGrid(*grid);
        move(pointerAt(widgetPoint, {}));
        aimAt(widgetPoint);
        updateCursor(pointerAt(widgetPoint, {}));
    } else {
        m_workspace.changeTools(
            [&](Toolbox &tools) { tools.swatch = std::get<PaletteColour>(*target).index; });
        // A right-click picks a tile too, so it is no sign that the palette is wanted.
        if (button != Qt::RightButton)
            Q_EMIT m_workspace.panelWanted(Panel::Palette);
        setFocus();
    }
    // In the grid, the click goes on to paint, or to pick the tile as well.
    return !m_workspace.level()->grid(m_workspace.grid()).contains(pointerAt(widgetPoint, {}).cell);
}

QString Canvas::clickHint() const
{
    return m_target && m_workspace.canEditLevel() ? hintFor(m_workspace, *m_target) : QString();
}

} // namespace tw

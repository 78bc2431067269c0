#include "editor/tools/drag.h"

#include "editor/tools/drags.h"
#include "editor/tools/entitydrags.h"
#include "editor/tools/handles.h"
#include "editor/tools/toolspecs.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"
#include "model/edit/paintrules.h"

#include <QLocale>

namespace tw {
namespace {

/// Whether the tool would paint or place there, but for the selection.
bool isOutsideSelection(const Workspace &workspace, Point cell)
{
    const Tool tool = workspace.tools().tool;
    const CellSet &selected = workspace.selection().cells;
    const bool onlyChooses =
        tool == Tool::Pick || tool == Tool::Select || tool == Tool::SelectSame
        || tool == Tool::Ruler || tool == Tool::Marker || tool == Tool::Reshape
        || (tool == Tool::Entity
            && entityAt(*workspace.level(), workspace.layers().lowest(), cell));
    return !onlyChooses && !selected.isEmpty() && !selected.contains(cell);
}

} // namespace

Drag::Drag(Workspace &workspace, QString name, Point from)
    : m_workspace(workspace), m_tools(workspace.tools()), m_grid(workspace.grid()),
      m_revision(workspace.levelRef()->revision()), m_before(*workspace.level()), m_from(from),
      m_name(std::move(name)), m_level(m_before), m_selection(workspace.selection())
{}

bool Drag::isCurrent() const
{
    return m_workspace.level() && m_workspace.levelRef()->revision() == m_revision
           && m_workspace.grid() == m_grid && m_workspace.level()->notes == m_before.notes;
}

void Drag::commit()
{
    m_workspace.edit(m_name, [this](Level &level) { level = m_level; }, {m_selection});
}

void Drag::paintCells(const CellSet &cells, const Ink &ink)
{
    paint(m_level, m_grid, cells, ink, m_tools.mirror, m_selection.cells);
}

bool Drag::mayPaint(Point cell) const
{
    return m_selection.cells.isEmpty() || m_selection.cells.contains(cell);
}

DragPointer startDrag(Workspace &workspace, const Pointer &pointer, Qt::MouseButton button)
{
    if (button == Qt::RightButton)
        return startPick(workspace, pointer);
    // One cell is selected to be looked at, never to be painted within.
    if (const Tool tool = workspace.tools().tool; tool != Tool::Select && tool != Tool::SelectSame
                                                  && workspace.selection().cells.count() == 1)
        workspace.bank()->setSelection({});
    if (const std::optional<Handle> handle = handleAt(workspace, pointer)) {
        return handle->entity ? startAiming(workspace, *handle)
                              : startEdgeDrag(workspace, handle->side);
    }
    if (workspace.tools().tool == Tool::Entity)
        workspace.setShown(GridIndex::Main, true);
    if (isOutsideSelection(workspace, pointer.cell)) {
        Q_EMIT workspace.message(Tr::tr("Tools work only inside the selection. Esc clears it."));
        if (workspace.tools().tool == Tool::Fill || workspace.tools().tool == Tool::Entity)
            return nullptr;
    }
    return specOf(workspace.tools().tool).start(workspace, pointer);
}

Point snappedCell(const Toolbox &tools, Point cell)
{
    return tools.snaps ? tools.lattice.nearest(cell) : cell;
}

std::optional<Rect> toolFootprint(const Toolbox &tools, Point cell)
{
    const Point snapped = snappedCell(tools, cell);
    if (tools.tool == Tool::Brush && tools.stamp) {
        const Size size = tools.stamp->cells.size();
        return Rect{snappedCell(tools, cell - Point{size.width / 2, size.height / 2}), size};
    }
    switch (tools.tool) {
    case Tool::Brush:
    case Tool::Eraser:
    case Tool::Line:
    case Tool::Scatter:
    case Tool::Corridor:
        return brushSquare(snapped, tools.size);
    case Tool::Rectangle:
    case Tool::Ellipse:
    case Tool::Entity:
        return brushSquare(snapped, 1);
    default:
        return {};
    }
}

const TileKind *startInHand(const Workspace &workspace)
{
    const Toolbox &tools = workspace.tools();
    return tools.tool == Tool::Brush && !tools.stamp
               ? loneStartIn(*workspace.level()->schema, workspace.grid(), tools.cell)
               : nullptr;
}

QString distanceText(const Level &level, int cells)
{
    const QString length = Tr::tr("%n cell(s)", nullptr, cells);
    const std::optional<double> pace = level.game->pace(level);
    return pace ? Tr::tr("%1, %2 s").arg(length, QLocale().toString(cells / *pace, 'f', 1))
                : length;
}

QString sizeText(Size size)
{
    return Tr::tr("%1 × %2").arg(size.width).arg(size.height);
}

} // namespace tw

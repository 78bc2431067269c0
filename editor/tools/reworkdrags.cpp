#include "editor/tools/drags.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"
#include "model/edit/background.h"
#include "model/edit/corridors.h"
#include "model/edit/entities.h"

#include <QApplication>

namespace tw {

namespace {

class CorridorMove final : public Drag
{
public:
    CorridorMove(Workspace &workspace, Point start)
        : Drag(workspace, Tr::tr("Move Corridor"), start),
          m_wall(m_grid == GridIndex::Main
                         && isSolidCell(workspace.gridSpec(), workspace.background())
                     ? workspace.background()
                     : workspace.gridSpec().solid)
    {
        m_selection = {};
    }

    void moveTo(const Pointer &pointer) override
    {
        const Point to = pointer.modifiers.testFlag(Qt::ShiftModifier)
                             ? inLineWith(m_from, pointer.cell)
                             : pointer.cell;
        const Point by =
            Lattice{m_tools.snaps ? m_tools.lattice.pitch : Size{1, 1}}.nearest(to - m_from);
        if (std::exchange(m_by, by) == by)
            return;
        m_level = withCorridorMoved(m_before, m_grid, m_from, by, m_wall);
        for (const GridIndex each : m_before.schema->gridIndices()) {
            if (!m_tools.layers.contains(each))
                m_level.grid(each) = m_before.grid(each);
        }
    }

private:
    Point m_by;
    Cell m_wall;
};

class Measuring final : public Drag
{
public:
    Measuring(Workspace &workspace, Point start) : Drag(workspace, {}, start) {}

    void moveTo(const Pointer &pointer) override
    {
        const Point corner = inLineWith(m_from, pointer.cell);
        const Point end = pointer.modifiers.testFlag(Qt::ShiftModifier) ? corner : pointer.cell;
        m_line = {m_from, corner, end};
        m_status = distanceText(m_before, stepsBetween(m_from, end));
    }

    void commit() override { Q_EMIT m_workspace.message(Tr::tr("Measured: %1").arg(m_status)); }
};

class Marking final : public Drag
{
public:
    Marking(Workspace &workspace, Point start)
        : Drag(workspace, Tr::tr("Move Marker"), start), m_marker(m_before.notes.markerAt(start))
    {}

    void moveTo(const Pointer &pointer) override
    {
        const Point to = clamped(pointer.cell, m_before.size());
        if (m_marker && m_before.notes.markerAt(to).value_or(*m_marker) == *m_marker)
            m_level.notes.markers[*m_marker].at = to;
    }

    void commit() override
    {
        if (m_level.notes == m_before.notes)
            editMarkerAt(m_workspace, m_from);
        else
            Drag::commit();
    }

private:
    std::optional<std::size_t> m_marker;
};

} // namespace

DragPointer startCorridorMove(Workspace &workspace, const Pointer &pointer)
{
    if (!straightsAt(*workspace.level(), workspace.grid(), pointer.cell).empty())
        return std::make_unique<CorridorMove>(workspace, pointer.cell);
    Q_EMIT workspace.message(
        Tr::tr("There is no corridor here. Press on floor that has walls on both sides."));
    return nullptr;
}

DragPointer startMeasuring(Workspace &workspace, const Pointer &pointer)
{
    return std::make_unique<Measuring>(workspace, pointer.cell);
}

DragPointer startMarking(Workspace &workspace, const Pointer &pointer)
{
    if (workspace.grid() != GridIndex::Main && !workspace.level()->schema->isLayered) {
        Q_EMIT workspace.message(Tr::tr("Markers go on the first pattern in the list."));
        return nullptr;
    }
    return workspace.level()->grid().contains(pointer.cell)
               ? std::make_unique<Marking>(workspace, pointer.cell)
               : nullptr;
}

void editMarkerAt(const Workspace &workspace, Point cell)
{
    const Notes &notes = workspace.levelRef()->notes();
    const std::optional<std::size_t> present = notes.markerAt(cell);
    const QString question =
        present ? Tr::tr("The note on cell %1, %2. Leave it empty to remove the marker.")
                : Tr::tr("A note to pin to cell %1, %2:");
    const std::optional<QString> text =
        askForLine(QApplication::activeWindow(), Tr::tr("Marker"), question.arg(cell.x).arg(cell.y),
                   present ? notes.markers[*present].text : QString());
    if (text)
        workspace.editNotes(text->isEmpty() ? Tr::tr("Remove Marker") : Tr::tr("Marker"),
                            [&](Notes &next) { next.pin(cell, *text); });
}

} // namespace tw

#include "editor/art/drawing.h"
#include "editor/canvas/canvas.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"

#include <QElapsedTimer>
#include <QKeyEvent>

// The canvas by keyboard.

namespace tw {

std::optional<Direction> arrowDirection(int key)
{
    constexpr std::array keys{Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Down};
    const auto *found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(allDirections[found - keys.begin()]);
}

Pointer Canvas::keyboardPointer() const
{
    return {cursorCell(), draw::centreOf(cursorCell())};
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Direction> arrow = arrowDirection(event->key());
    if (!m_workspace.canEditLevel()) {
        event->ignore();
    } else if (arrow) {
        // Repeats that piled up behind a slow nudge would go on long after the key is up.
        if (event->isAutoRepeat() && event->timestamp() < m_arrowDoneAt)
            return;
        QElapsedTimer taking;
        taking.start();
        takeArrow(*arrow, event->modifiers());
        m_arrowDoneAt = event->timestamp() + taking.elapsed();
    } else if (event->key() == Qt::Key_Space) {
        m_isSpaceHeld = true;
        setCursor(m_panFrom ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else if (isEnter(*event)) {
        takeEnter(event->modifiers());
    } else if (takesBackAClick(*event)) {
        takeBackDrag();
    } else if (event->key() == Qt::Key_Escape) {
        takeEscape();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool Canvas::takesBackAClick(const QKeyEvent &event) const
{
    return m_drag && (event.matches(QKeySequence::Undo) || event.key() == Qt::Key_Backspace);
}

bool Canvas::takeBackDrag()
{
    if (!m_drag)
        return false;
    if (m_drag->takeBackClick())
        move(keyboardPointer());
    else
        cancelDrag();
    return true;
}

void Canvas::takeEnter(Qt::KeyboardModifiers modifiers)
{
    Pointer pointer = keyboardPointer();
    pointer.modifiers = modifiers;
    const bool places = m_workspace.tools().tool == Tool::Entity
                        && !entityAt(*m_workspace.level(), m_workspace.grid(), pointer.cell);
    if (m_workspace.tools().tool == Tool::Pick) // the cell's colour too
        takeScreenClick(widgetPointOf(pointer.cell), Qt::RightButton);
    press(pointer, Qt::LeftButton);
    release();
    aimAt({});
    // Left selected, it would go along with the arrow keys on their way to the next place.
    if (places)
        m_workspace.bank()->setSelection({});
}

void Canvas::takeArrow(Direction direction, Qt::KeyboardModifiers modifiers)
{
    constexpr int stride = 8;
    const Point by = offset(direction) * (modifiers.testFlag(Qt::ControlModifier) ? stride : 1);
    const Tool tool = m_workspace.tools().tool;
    const bool drags = modifiers.testFlag(Qt::ShiftModifier);
    const bool holdsSelection =
        tool == Tool::Select || tool == Tool::SelectSame || tool == Tool::Entity;
    const bool onlyMoves = modifiers.testFlag(Qt::AltModifier);
    const Selection &selection = m_workspace.selection();
    if (holdsSelection && !m_drag && !drags && !onlyMoves && !selection.isEmpty()) {
        m_workspace.putDown(Tr::tr("Nudge"), Workspace::Landing::Nudged, [&] {
            Lifted lifted = m_workspace.liftSelection();
            lifted.moveBy(by);
            return lifted;
        });
        return;
    }
    if (drags && !m_drag)
        startKeyboardDrag();
    m_cursor = cursorCell() + by;
    aimAt({});
    moveCamera([this](Camera &camera) { camera.keepInView(cursorCell()); });
    move(keyboardPointer());
    if (m_drag && m_selecting)
        m_selecting->after = m_drag->selection();
}

void Canvas::startKeyboardDrag()
{
    const Point cursor = cursorCell();
    const Selection present = m_workspace.selection();
    Pointer start = keyboardPointer();
    if (m_workspace.tools().tool != Tool::Select) {
        m_selecting.reset();
    } else if (m_selecting && m_selecting->after == present && !present.isEmpty()
               && m_strokeEnd == cursor) {
        start = m_selecting->start;
        m_workspace.bank()->setSelection(m_selecting->before);
    } else {
        // The plain arrows move a selection, so a drag adds to it, or from inside takes away.
        if (!present.cells.isEmpty())
            start.modifiers =
                present.cells.contains(cursor) ? Qt::ControlModifier : Qt::ShiftModifier;
        m_selecting = {start, present};
    }
    press(start, Qt::LeftButton);
    m_cursor = cursor;
    m_isKeyboardDrag = true;
}

void Canvas::takeEscape()
{
    const GridSpec &spec = m_workspace.gridSpec();
    const GridIndex grid = m_workspace.grid();
    if (!m_drag)
        Q_EMIT escaped();
    if (m_drag) {
        cancelDrag();
    } else if (!m_workspace.selection().isEmpty()) {
        m_workspace.bank()->setSelection({});
    } else if (m_workspace.tools().stamp) {
        m_workspace.changeTools([](Toolbox &tools) { tools.stamp.reset(); });
    } else if (spec.isPattern && m_hovered
               && m_workspace.level()->grid(grid).contains(*m_hovered)) {
        clearPattern();
    }
}

void Canvas::clearPattern()
{
    const GridIndex grid = m_workspace.grid();
    const Grid blank(m_workspace.level()->grid(grid).size(), m_workspace.gridSpec().blank);
    if (blank == m_workspace.level()->grid(grid))
        return;
    m_workspace.edit(Tr::tr("Clear Pattern"), [&](Level &level) { level.grid(grid) = blank; });
    Q_EMIT m_workspace.message(Tr::tr("The pattern is cleared. Undo brings it back."));
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceHeld = false;
        unsetCursor();
    } else if (event->key() == Qt::Key_Shift && m_isKeyboardDrag) {
        release();
    } else {
        QWidget::keyReleaseEvent(event);
    }
}

void Canvas::focusOutEvent(QFocusEvent *event)
{
    // A click on another slot must not cost the corners of a corridor.
    if (m_drag && !m_drag->endsOnRelease() && event->reason() == Qt::MouseFocusReason)
        finishDrag();
    m_isSpaceHeld = false;
    if (m_isKeyboardDrag)
        release();
}

} // namespace tw

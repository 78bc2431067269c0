#include "editor/canvas/canvas.h"

#include "editor/art/drawing.h"
#include "model/edit/entities.h"
#include "model/tr.h"

#include <QMouseEvent>

namespace tw {
namespace {

QString emptyText(const Workspace &workspace)
{
    if (const LevelRef *level = workspace.levelRef())
        return Tr::tr("This level cannot be read.") + "\n\n" + level->get().error().text();
    return Tr::tr("This slot is empty.") + "\n\n"
           + Tr::tr("Choose Bank > Default Level to start one here, or drop a level on the slot.");
}

} // namespace

std::optional<Direction> arrowDirection(int key)
{
    constexpr std::array keys{Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Down};
    const auto *found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(allDirections[found - keys.begin()]);
}

Canvas::Canvas(Workspace &workspace) : m_workspace(workspace), m_painter(workspace)
{
    setAccessibleName(Tr::tr("Canvas"));
    setAccessibleDescription(
        Tr::tr("Arrow keys move the cursor, Enter uses the tool, and Shift with "
               "the arrow keys drags."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 180);
    connect(&workspace, &Workspace::documentReplaced, this, [this] { m_shown.reset(); });
    connect(&workspace, &Workspace::changed, this, &Canvas::followWorkspace);
    connect(&workspace, &Workspace::previewChanged, this, &Canvas::redraw);
    connect(&workspace, &Workspace::viewChanged, this, &Canvas::redraw);
    connect(&workspace, &Workspace::playingChanged, this, &Canvas::cancelDrag);
    connect(&workspace, &Workspace::toolsChanged, this, [this] {
        if (m_drag && !m_drag->endsOnRelease())
            finishDrag();
        update();
    });
}

void Canvas::followWorkspace()
{
    const Level *level = m_workspace.level();
    const auto revision = level ? std::optional(m_workspace.levelRef()->revision()) : std::nullopt;
    const bool isEdited = std::exchange(m_shownRevision, revision) != revision;
    const auto shown =
        level ? std::optional(std::pair(m_workspace.bank()->focus().slot, m_workspace.grid()))
              : std::nullopt;
    const bool isOther = std::exchange(m_shown, shown) != shown;
    if (isEdited || isOther) {
        cancelDrag();
        m_revealed.reset();
    }
    if (level) {
        moveCamera([&](Camera &camera) {
            camera.setLevelSize(level->grid(m_workspace.grid()).size());
            if (isOther)
                camera.fit();
        });
    }
    redraw();
    Q_EMIT hoverChanged();
}

void Canvas::redraw()
{
    m_painter.invalidate();
    update();
}

void Canvas::moveCamera(const std::function<void(Camera &)> &move)
{
    move(m_camera);
    update();
    Q_EMIT cameraMoved();
}

void Canvas::zoomBy(double factor)
{
    moveCamera([&](Camera &camera) { camera.zoomBy(factor, QRectF(rect()).center()); });
}

void Canvas::reveal(Point cell)
{
    constexpr double readableZoom = 10;
    const Point inside = clamped(cell, m_workspace.level()->grid(m_workspace.grid()).size());
    m_revealed = m_cursor = inside;
    if (m_camera.zoom() < readableZoom)
        zoomBy(readableZoom / m_camera.zoom());
    moveCamera([&](Camera &camera) {
        if (!camera.visiblePlaces().contains(draw::areaOf({inside, {1, 1}})))
            camera.centreOn(draw::centreOf(inside));
    });
}

Point Canvas::cursorCell() const
{
    return clamped(m_cursor, m_workspace.level()->grid(m_workspace.grid()).size());
}

QPoint Canvas::widgetPointOf(Point cell) const
{
    return m_camera.widgetPointOf(draw::centreOf(cell)).toPoint();
}

bool Canvas::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            moveCamera(
                [&](Camera &camera) { camera.zoomBy(1 + gesture->value(), gesture->position()); });
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!m_workspace.level()) {
        painter.fillRect(rect(), canvasGround(palette()));
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         emptyText(m_workspace));
        return;
    }
    const double ratio = devicePixelRatioF();
    m_camera.setScreen(size(), ratio);
    painter.scale(1 / ratio, 1 / ratio);
    const QSize pixels(qCeil(width() * ratio), qCeil(height() * ratio));
    m_painter.paint(painter, {m_camera.viewport(), pixels, ratio, palette(), m_drag.get(),
                              m_hovered, m_revealed});
}

void Canvas::resizeEvent(QResizeEvent *)
{
    moveCamera([this](Camera &camera) { camera.setScreen(size(), devicePixelRatioF()); });
}

Pointer Canvas::pointerAt(QPointF widgetPoint, Qt::KeyboardModifiers modifiers) const
{
    const double ratio = devicePixelRatioF();
    const Viewport viewport = m_camera.viewport();
    return {viewport.cellAt(widgetPoint * ratio), m_camera.placeAt(widgetPoint), modifiers,
            handleRadius * ratio / viewport.scale};
}

Pointer Canvas::keyboardPointer() const
{
    return {cursorCell(), draw::centreOf(cursorCell())};
}

void Canvas::press(const Pointer &pointer, Qt::MouseButton button)
{
    m_revealed.reset();
    if (!m_drag) {
        m_drag = startDrag(m_workspace, pointer, button);
        m_dragButton = button;
    } else if (m_drag->endsOnRelease()) {
        cancelDrag(); // a second button, as in image editors
    } else if (button == Qt::RightButton || m_drag->click(pointer)) {
        finishDrag();
    }
    move(pointer);
}

void Canvas::move(const Pointer &pointer)
{
    const bool isNewCell = std::exchange(m_hovered, pointer.cell) != pointer.cell;
    if (m_workspace.level()->grid(m_workspace.grid()).contains(pointer.cell))
        m_cursor = pointer.cell;
    if (m_drag) {
        m_drag->moveTo(pointer);
        m_workspace.setPreview(m_drag->level());
    }
    if (isNewCell) {
        update();
        Q_EMIT hoverChanged();
    }
}

void Canvas::release()
{
    m_isKeyboardDrag = false;
    if (m_drag && m_drag->endsOnRelease())
        finishDrag();
}

void Canvas::finishDrag()
{
    const DragPointer drag = std::move(m_drag);
    m_workspace.setPreview({});
    if (drag->isCurrent())
        drag->commit();
}

void Canvas::cancelDrag()
{
    m_isKeyboardDrag = false;
    if (std::exchange(m_drag, nullptr))
        m_workspace.setPreview({});
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    setFocus(Qt::MouseFocusReason);
    if (event->button() == Qt::MiddleButton || m_isSpaceHeld) {
        m_panFrom = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (m_workspace.canEditLevel()
               && (event->button() & (Qt::LeftButton | Qt::RightButton))) {
        press(pointerAt(event->position(), event->modifiers()), event->button());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panFrom) {
        const QPointF by = event->position() - *std::exchange(m_panFrom, event->position());
        moveCamera([by](Camera &camera) { camera.pan(by); });
    } else if (m_workspace.level()) {
        const Pointer pointer = pointerAt(event->position(), event->modifiers());
        move(pointer);
        updateCursor(pointer);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (std::exchange(m_panFrom, {}))
        unsetCursor();
    if (m_drag && event->button() == m_dragButton) {
        move(pointerAt(event->position(), event->modifiers()));
        release();
    }
}

void Canvas::updateCursor(const Pointer &pointer)
{
    if (m_drag || m_isSpaceHeld)
        return;
    const Tool tool = m_workspace.tools().tool;
    const bool canGrab =
        (tool == Tool::Select && m_workspace.selection().cells.contains(pointer.cell))
        || ((tool == Tool::Select || tool == Tool::Entity)
            && entityAt(*m_workspace.level(), pointer.cell));
    if (const std::optional<Handle> handle = handleAt(m_workspace, pointer); !handle)
        setCursor(canGrab ? Qt::SizeAllCursor : Qt::ArrowCursor);
    else if (handle->entity)
        setCursor(Qt::PointingHandCursor);
    else
        setCursor(isHorizontal(handle->side) ? Qt::SizeHorCursor : Qt::SizeVerCursor);
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    constexpr double notch = 120;
    constexpr double pixelsPerNotch = 60;
    QPointF by = event->pixelDelta().isNull()
                     ? QPointF(event->angleDelta()) * pixelsPerNotch / notch
                     : QPointF(event->pixelDelta());
    if (event->modifiers().testFlag(Qt::ShiftModifier) && by.x() == 0)
        by = by.transposed();
    moveCamera([&](Camera &camera) {
        if (event->modifiers().testFlag(Qt::ControlModifier))
            camera.zoomBy(std::pow(zoomStep, event->angleDelta().y() / notch), event->position());
        else
            camera.pan(by);
    });
    if (m_workspace.level())
        move(pointerAt(event->position(), event->modifiers() & ~Qt::ControlModifier));
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Direction> arrow = arrowDirection(event->key());
    if (!m_workspace.canEditLevel()) {
        event->ignore();
    } else if (arrow) {
        takeArrow(*arrow, event->modifiers());
    } else if (event->key() == Qt::Key_Space) {
        m_isSpaceHeld = true;
        setCursor(m_panFrom ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Pointer pointer = keyboardPointer();
        pointer.modifiers = event->modifiers();
        press(pointer, Qt::LeftButton);
        release();
    } else if (event->key() == Qt::Key_Escape) {
        takeEscape();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::takeArrow(Direction direction, Qt::KeyboardModifiers modifiers)
{
    constexpr int stride = 8;
    const Point by = offset(direction) * (modifiers.testFlag(Qt::ControlModifier) ? stride : 1);
    const Tool tool = m_workspace.tools().tool;
    const bool drags = modifiers.testFlag(Qt::ShiftModifier);
    const bool holdsSelection =
        tool == Tool::Select || tool == Tool::SelectSame || tool == Tool::Entity;
    if (holdsSelection && !m_drag && !drags && !m_workspace.selection().isEmpty()) {
        Lifted lifted = m_workspace.liftSelection();
        lifted.moveBy(by);
        m_workspace.putDown(Tr::tr("Nudge"), lifted);
        return;
    }
    if (drags && !m_drag) {
        press(keyboardPointer(), Qt::LeftButton);
        m_isKeyboardDrag = true;
    }
    m_cursor = cursorCell() + by;
    moveCamera([this](Camera &camera) { camera.keepInView(cursorCell()); });
    move(keyboardPointer());
}

void Canvas::takeEscape()
{
    const GridSpec &spec = m_workspace.gridSpec();
    const GridIndex grid = m_workspace.grid();
    if (m_drag) {
        cancelDrag();
    } else if (!m_workspace.selection().isEmpty()) {
        m_workspace.bank()->setSelection({});
    } else if (m_workspace.tools().stamp) {
        m_workspace.changeTools([](Toolbox &tools) { tools.stamp.reset(); });
    } else if (spec.isPattern && m_hovered
               && m_workspace.level()->grid(grid).contains(*m_hovered)) {
        m_workspace.edit(Tr::tr("Clear Pattern"), [&](Level &level) {
            level.grid(grid) = Grid(level.grid(grid).size(), spec.blank);
        });
    }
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

void Canvas::leaveEvent(QEvent *)
{
    m_hovered.reset();
    update();
    Q_EMIT hoverChanged();
}

void Canvas::focusOutEvent(QFocusEvent *)
{
    m_isSpaceHeld = false;
    if (m_isKeyboardDrag)
        release();
}

} // namespace tw

#include "editor/canvas/canvas.h"

#include "editor/art/drawing.h"
#include "editor/canvas/scrollbars.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"
#include "model/schema/scenery.h"

#include <QMouseEvent>

namespace tw {
namespace {

QString emptyText(const Workspace &workspace)
{
    if (const LevelRef *level = workspace.levelRef())
        return Tr::tr("This level cannot be read.") + "\n\n" + level->load().error().text();
    return Tr::tr("This slot is empty.") + "\n\n"
           + Tr::tr("Double-click the slot to start a level here, or drop a level's file on it.");
}

} // namespace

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
    addScrollBars(*this);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        m_shown.reset();
        m_painter.invalidate();
    });
    connect(&workspace, &Workspace::changed, this, &Canvas::followWorkspace);
    connect(&workspace, &Workspace::previewChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::aboutToUseLevel, this, &Canvas::finishDrag);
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
    const bool isOnScreen = level && screenPlanOf(*level);
    const bool isSamePlace = shown && m_shown && shown->first == m_shown->first
                             && (level->schema->isLayered || isOnScreen);
    const bool isOther = std::exchange(m_shown, shown) != shown;
    if (isOther)
        m_strokeEnd.reset();
    if (isOther && isOnScreen)
        m_hovered.reset(); // it counted in the cells of another grid
    if (isOther || !isOnScreen)
        m_target.reset();
    if (isEdited || isOther) {
        cancelDrag();
        m_revealed.reset();
    }
    if (level) {
        moveCamera([&](Camera &camera) {
            const Rect cells = level->grid(m_workspace.grid()).bounds();
            if (isOnScreen) {
                const ScreenView screen(*level, m_workspace.grid());
                camera.setGameScreen(screen.area(), screen.grain());
            } else {
                camera.setLevelSize(cells.size, cellAspectOf(*level->schema));
            }
            if (isOther
                && (!isSamePlace || !camera.visiblePlaces().intersects(draw::areaOf(cells))))
                camera.fit();
        });
    } else {
        moveCamera(&Camera::fit);
    }
    update();
    Q_EMIT hoverChanged();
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
    if (event->type() == QEvent::ShortcutOverride
        && takesBackAClick(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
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
                              m_hovered, m_revealed, m_target});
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
            handleRadius * ratio / viewport.shortSide()};
}

void Canvas::press(const Pointer &pointer, Qt::MouseButton button)
{
    m_revealed.reset();
    if (!m_drag) {
        const Tool tool = m_workspace.tools().tool;
        const bool goesOn = m_strokeEnd && button == Qt::LeftButton
                            && pointer.modifiers.testFlag(Qt::ShiftModifier)
                            && (tool == Tool::Brush || tool == Tool::Eraser);
        m_drag = startDrag(m_workspace,
                           goesOn ? Pointer{*m_strokeEnd, draw::centreOf(*m_strokeEnd)} : pointer,
                           button);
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
    m_isKeyboardDrag = false;
    if (!drag)
        return;
    m_workspace.setPreview({});
    m_strokeEnd = m_hovered;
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
        const auto pointer = [&] { return pointerAt(event->position(), event->modifiers()); };
        const auto takes = [&](const auto &take) {
            return event->button() == Qt::LeftButton && take(pointer());
        };
        // A click on a game's screen may go to another grid, whose cells the pointer then counts
        // in.
        if (m_drag
            || !(std::ranges::any_of(m_clickTakers, takes)
                 || takeScreenClick(event->position(), event->button())))
            press(pointer(), event->button());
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
        aimAt(event->position());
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
    if (m_target) {
        setCursor(std::holds_alternative<GridIndex>(*m_target) ? Qt::PointingHandCursor
                                                               : Qt::CrossCursor);
        return;
    }
    const Tool tool = m_workspace.tools().tool;
    const bool canGrab =
        (tool == Tool::Select && m_workspace.selection().cells.contains(pointer.cell))
        || ((tool == Tool::Select || tool == Tool::Entity)
            && entityAt(*m_workspace.level(), GridIndex::Main, pointer.cell));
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
    aimAt(event->position());
}

void Canvas::leaveEvent(QEvent *)
{
    m_hovered.reset();
    m_target.reset();
    update();
    Q_EMIT hoverChanged();
}

} // namespace tw

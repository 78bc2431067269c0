#pragma once

#include "editor/canvas/camera.h"
#include "editor/canvas/canvaspainter.h"

#include <QWidget>

namespace tw {

/// The way that a key points, if it is an arrow key.
std::optional<Direction> arrowDirection(int key);

/// The level being edited. It turns mouse and key events into drags and moves of the view.
class Canvas final : public QWidget
{
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.25;

    explicit Canvas(Workspace &workspace);

    const Camera &camera() const { return m_camera; }
    void moveCamera(const std::function<void(Camera &)> &move);
    void zoomBy(double factor);
    /// Brings a cell into view and marks it.
    void reveal(Point cell);
    /// Empties the grid being edited, and says how to get it back.
    void clearPattern();
    void addOverlay(Overlay overlay) { m_painter.addOverlay(std::move(overlay)); }

    /// Lets something that lies over the level have a left click before the tool does. It says
    /// whether it took it.
    void addClickTaker(std::function<bool(const Pointer &)> taker)
    {
        m_clickTakers.push_back(std::move(taker));
    }
    /// Undo during a drag: takes back its last click, or all of it. False if there is none.
    bool takeBackDrag();

    /// The cell under the mouse or the keyboard's cursor, which may lie outside the level.
    std::optional<Point> hoveredCell() const { return m_hovered; }
    /// The last cell inside the level that was pointed at, for commands chosen from a menu.
    Point cursorCell() const;
    QPoint widgetPointOf(Point cell) const;
    /// What a click would do, where that is not what the tool does. It changes with the hover.
    QString clickHint() const;

Q_SIGNALS:
    void cameraMoved();
    void hoverChanged();
    /// Esc was pressed with no drag to cancel.
    void escaped();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void followWorkspace();
    Pointer pointerAt(QPointF widgetPoint, Qt::KeyboardModifiers modifiers) const;
    Pointer keyboardPointer() const;
    void press(const Pointer &pointer, Qt::MouseButton button);
    void move(const Pointer &pointer);
    void release();
    void finishDrag();
    void cancelDrag();
    void takeArrow(Direction direction, Qt::KeyboardModifiers modifiers);
    void startKeyboardDrag();
    void takeEnter(Qt::KeyboardModifiers modifiers);
    void takeEscape();
    bool takesBackAClick(const QKeyEvent &event) const;
    void updateCursor(const Pointer &pointer);
    void aimAt(std::optional<QPointF> widgetPoint);
    /// Picks a colour or goes to another grid. False if the click is still the tool's.
    bool takeScreenClick(QPointF widgetPoint, Qt::MouseButton button);

    Workspace &m_workspace;
    Camera m_camera;
    CanvasPainter m_painter;
    std::vector<std::function<bool(const Pointer &)>> m_clickTakers;
    DragPointer m_drag;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    bool m_isKeyboardDrag = false;
    std::optional<QPointF> m_panFrom;
    bool m_isSpaceHeld = false;
    std::optional<Point> m_hovered;
    std::optional<ScreenTarget> m_target;
    Point m_cursor;
    quint64 m_arrowDoneAt =
        0; ///< When the last arrow key had been dealt with, in the time of events.
    /// Where the last drag ended. A click with Shift paints a line from there.
    std::optional<Point> m_strokeEnd;
    /// The last selecting by keyboard, which goes on if Shift is pressed again where it ended.
    struct Selecting
    {
        Pointer start;
        Selection before;
        Selection after;
    };
    std::optional<Selecting> m_selecting;
    std::optional<Point> m_revealed;
    /// What is shown, to tell an edit from a step to another level.
    std::optional<std::pair<Slot, GridIndex>> m_shown;
    std::optional<Revision> m_shownRevision;
};

} // namespace tw

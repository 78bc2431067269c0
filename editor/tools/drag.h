#pragma once

#include "editor/workspace/workspace.h"

#include <QPointF>

namespace tw {

/// Where the mouse or the keyboard's cursor is.
struct Pointer
{
    Point cell;
    QPointF place; ///< In fractions of a cell.
    Qt::KeyboardModifiers modifiers;
    double reach = 0; ///< How near a handle it must be, in cells.
};

/// One use of a tool, from press to release. The canvas previews it; cancelling is destroying it.
class Drag
{
public:
    virtual ~Drag() = default;
    Q_DISABLE_COPY_MOVE(Drag)

    virtual void moveTo(const Pointer &pointer) = 0;
    /// A tool that goes click by click is not over when the button comes up.
    virtual bool endsOnRelease() const { return true; }
    /// Such a tool's next click. Returns whether that was the last.
    virtual bool click(const Pointer &) { return true; }
    /// Undoes such a tool's last click. False if that was its first.
    virtual bool takeBackClick() { return false; }
    /// False once the level that it began on is no longer the one being edited, as it was.
    bool isCurrent() const;
    /// Makes it one undo step.
    virtual void commit();

    const Level &level() const { return m_level; }
    const Selection &selection() const { return m_selection; }
    /// A block to outline, such as the one being taken as a stamp.
    const std::optional<Rect> &frame() const { return m_frame; }
    /// A line to draw, from cell to cell.
    const std::vector<Point> &ruledLine() const { return m_line; }
    const QString &status() const { return m_status; }

protected:
    Drag(Workspace &workspace, QString name, Point from = {});
    /// On its level, mirrored as the tools say, and only within the selection if there is one.
    void paintCells(const CellSet &cells, const Ink &ink);
    bool mayPaint(Point cell) const;

    Workspace &m_workspace;
    const Toolbox m_tools;
    const GridIndex m_grid;
    const Revision m_revision;
    const Level m_before;
    const Point m_from; ///< Where it began.
    QString m_name;
    Level m_level;
    Selection m_selection;
    std::optional<Rect> m_frame;
    std::vector<Point> m_line;
    QString m_status;
};

using DragPointer = std::unique_ptr<Drag>;

/// What pressing `button` starts; null if it does nothing there, or is done at once.
DragPointer startDrag(Workspace &workspace, const Pointer &pointer, Qt::MouseButton button);
/// The nearest cell of the snap grid, if that is on.
Point snappedCell(const Toolbox &tools, Point cell);
/// The cells that a click would paint or place on, to be previewed under the pointer.
std::optional<Rect> toolFootprint(const Toolbox &tools, Point cell);
/// The tile, if the brush is about to paint a start.
const TileKind *startInHand(const Workspace &workspace);
/// "12 cells, 2.0 s", or without the time in a game that has no fixed pace.
QString distanceText(const Level &level, int cells);
/// "12 x 7", for the status bar.
QString sizeText(Size size);

} // namespace tw

#pragma once

#include "editor/bank/slotface.h"
#include "editor/bank/thumbnails.h"
#include "editor/context/windowcontext.h"

#include <QListWidget>

namespace tw {

/// One page of the bank: fifteen slots, and the menu level if the game has one.
class SlotGrid final : public QListWidget
{
    Q_OBJECT

public:
    explicit SlotGrid(const WindowContext &context);

    QSize sizeHint() const override { return {500, 56}; }
    QRect rectOf(Slot slot) const;

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Null unless the key means the level here.
    QAction *commandFor(const QKeyEvent &event) const;
    void showMenu(QPoint at);
    Slot slotInRow(int row) const;
    std::optional<Slot> slotAt(QPoint point) const;
    QSize cellSize() const;
    void setTarget(std::optional<Slot> slot);
    void addFindings(Slot slot, const LevelRef &level, SlotFace &face, QStringList &words) const;
    void refresh();
    void followChoice();
    /// While a command waits for a slot, the arrow keys and Enter choose one.
    void chooseByKey(const QKeyEvent &event);

    const WindowContext &m_context;
    Workspace &m_workspace = m_context.workspace;
    const Checker &m_checker = m_context.checker;

    int m_page = 0;
    std::optional<Slot> m_dragged;
    std::optional<Slot> m_target;
    Thumbnails m_thumbnails;
};

} // namespace tw

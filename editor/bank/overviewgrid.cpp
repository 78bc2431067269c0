#include "editor/bank/overviewgrid.h"

#include "editor/art/drawing.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tw {

namespace {

class CardDelegate final : public QStyledItemDelegate
{
public:
    CardDelegate(QListView *view, const OverviewModel &levels)
        : QStyledItemDelegate(view), m_view(view), m_levels(levels)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return m_view->gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        paintCard(*painter, option.rect, m_levels.cardAt(index.row()), option.palette,
                  option.state.testFlag(QStyle::State_Selected));
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(
                QPen(option.palette.color(QPalette::Active, QPalette::Highlight), 1, Qt::DotLine));
            painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
        }
    }

private:
    QListView *m_view;
    const OverviewModel &m_levels;
};

} // namespace

OverviewGrid::OverviewGrid(Workspace &workspace, const Checker &checker)
    : m_workspace(workspace),
      m_levels(workspace, checker, usualCardPicture * 1.25 * devicePixelRatioF())
{
    setAccessibleName(Tr::tr("All levels"));
    setModel(&m_levels);
    setItemDelegate(new CardDelegate(this, m_levels));
    flowInRows(*this);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&workspace, &Workspace::changed, this, &OverviewGrid::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &OverviewGrid::refresh);
    connect(&workspace, &Workspace::slotChoiceChanged, this, &OverviewGrid::followChoice);
    connect(&checker, &Checker::reportChanged, this, &OverviewGrid::refresh);
}

std::set<Slot> OverviewGrid::selectedSlots() const
{
    std::set<Slot> chosen;
    for (const QModelIndex &index : selectedIndexes())
        chosen.insert(m_levels.slotAt(index.row()));
    return chosen;
}

void OverviewGrid::selectLevels(const std::set<LevelId> &ids)
{
    QItemSelection selection;
    for (int row = 0; row < m_levels.rowCount(); ++row) {
        const int first = row;
        while (row < m_levels.rowCount() && ids.contains(m_levels.idAt(row)))
            ++row;
        if (row > first)
            selection.select(m_levels.index(first), m_levels.index(row - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

/// The selection and the view stay with their levels.
void OverviewGrid::refresh()
{
    if (!isVisible())
        return;
    std::set<LevelId> selected;
    for (const QModelIndex &index : selectedIndexes())
        selected.insert(m_levels.idAt(index.row()));
    const int scrolled = verticalScrollBar()->value();
    m_levels.refresh();
    if (!selectionModel()->hasSelection() && !selected.empty()) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled);
        selectLevels(selected);
    }
    if (!m_workspace.slotChoice())
        showFocus();
}

void OverviewGrid::showFocus()
{
    const QScopedValueRollback following(m_isFollowing, true);
    for (int row = 0; m_workspace.bank() && row < m_levels.rowCount(); ++row) {
        if (m_levels.slotAt(row) == m_workspace.bank()->focus().slot
            && currentIndex().row() != row) {
            const bool isSelected = selectionModel()->isSelected(m_levels.index(row));
            selectionModel()->setCurrentIndex(m_levels.index(row),
                                              isSelected ? QItemSelectionModel::NoUpdate
                                                         : QItemSelectionModel::ClearAndSelect);
        }
    }
}

void OverviewGrid::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (current.isValid() && !m_isFollowing && !m_workspace.slotChoice()
        && m_workspace.canEditBank())
        m_workspace.goTo(m_levels.slotAt(current.row()));
}

void OverviewGrid::followChoice()
{
    viewport()->setCursor(m_workspace.slotChoice() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    // The arrow keys then look for the target, and leave the selection alone.
    setSelectionMode(m_workspace.slotChoice() ? NoSelection : ExtendedSelection);
    if (m_workspace.slotChoice() && isVisible())
        setFocus();
}

void OverviewGrid::showEvent(QShowEvent *event)
{
    QListView::showEvent(event);
    refresh();
    scrollTo(currentIndex());
}

void OverviewGrid::hideEvent(QHideEvent *event)
{
    QListView::hideEvent(event);
    m_levels.prepareRows(0, -1);
}

/// The cards share out the whole width.
void OverviewGrid::resizeEvent(QResizeEvent *event)
{
    const int room = viewport()->width() - 2;
    const int frame = cardSize(fontMetrics(), {0, 0}).width();
    const int width =
        room / std::max(1, room / (scaledWithText(*this, usualCardPicture.width()) + frame))
        - frame;
    setGridSize(cardSize(fontMetrics(),
                         {width, width * usualCardPicture.height() / usualCardPicture.width()}));
    QListView::resizeEvent(event);
}

void OverviewGrid::paintEvent(QPaintEvent *event)
{
    const int columns = std::max(1, viewport()->width() / std::max(1, gridSize().width()));
    const int height = std::max(1, gridSize().height());
    m_levels.prepareRows(verticalOffset() / height * columns,
                         ((verticalOffset() + viewport()->height()) / height + 1) * columns - 1);
    QListView::paintEvent(event);
    QPainter painter(viewport());
    if (m_levels.rowCount() == 0) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         Tr::tr("No level fits the search and the filters."));
    } else if (m_gap) {
        const bool isLast = *m_gap >= m_levels.rowCount();
        const QRect card = visualRect(m_levels.index(isLast ? m_levels.rowCount() - 1 : *m_gap));
        draw::box(
            painter,
            QRect((isLast ? card.right() : card.left()) - 2, card.top() + 4, 5, card.height() - 8),
            2, QColor(0xffa400));
    }
}

int OverviewGrid::gapAt(QPoint point) const
{
    const int columns = std::max(1, viewport()->width() / gridSize().width());
    const int column =
        std::clamp(qRound(point.x() / static_cast<double>(gridSize().width())), 0, columns);
    return std::clamp((point.y() + verticalOffset()) / gridSize().height() * columns + column, 0,
                      m_levels.rowCount());
}

void OverviewGrid::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool isLeft = event->button() == Qt::LeftButton;
    if (m_workspace.slotChoice()) {
        m_workspace.answerSlotChoice(
            index.isValid() && isLeft ? std::optional(m_levels.slotAt(index.row())) : std::nullopt);
        return;
    }
    const bool isPlain = isLeft && index.isValid() && event->modifiers() == Qt::NoModifier;
    // A press on one of several must keep them all, since it may start to drag them.
    if (!isPlain || !selectionModel()->isSelected(index))
        QListView::mousePressEvent(event);
    m_pressed = isPlain ? std::optional(event->pos()) : std::nullopt;
}

void OverviewGrid::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressed
        || (!m_gap
            && (event->pos() - *m_pressed).manhattanLength() < QApplication::startDragDistance()))
        return;
    const int beyond =
        event->pos().y() - std::clamp(event->pos().y(), 24, viewport()->height() - 24);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
    m_gap = gapAt(event->pos());
    viewport()->update();
}

void OverviewGrid::mouseReleaseEvent(QMouseEvent *)
{
    const std::optional<QPoint> pressed = std::exchange(m_pressed, {});
    const std::optional<int> gap = std::exchange(m_gap, {});
    viewport()->update();
    if (gap) {
        const bool isLast = *gap >= m_levels.rowCount() || m_levels.slotAt(*gap) == Slot::Menu;
        Q_EMIT droppedAt(isLast ? Slot{limits::levels + 1} : m_levels.slotAt(*gap));
    } else if (pressed) {
        selectionModel()->setCurrentIndex(indexAt(*pressed), QItemSelectionModel::ClearAndSelect);
    }
}

void OverviewGrid::keyPressEvent(QKeyEvent *event)
{
    if (m_workspace.slotChoice() && (isEnter(*event) || event->key() == Qt::Key_Escape)) {
        m_workspace.answerSlotChoice(isEnter(*event) && currentIndex().isValid()
                                         ? std::optional(m_levels.slotAt(currentIndex().row()))
                                         : std::nullopt);
    } else if (event->key() == Qt::Key_Escape && m_pressed) {
        m_pressed = std::nullopt;
        m_gap = std::nullopt;
        viewport()->update();
    } else if (event->key() == Qt::Key_Escape || isEnter(*event)) {
        m_workspace.setStage(Stage::Level);
    } else if (event->matches(QKeySequence::Copy)
               || (!event->text().isEmpty() && event->key() != Qt::Key_Space
                   && !event->matches(QKeySequence::SelectAll))) {
        event->ignore(); // for the page, which has the commands
    } else {
        QListView::keyPressEvent(event);
    }
}

/// Left and right run on through the rows, which a list view does not do.
QModelIndex OverviewGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action != MoveLeft && action != MoveRight)
        return QListView::moveCursor(action, modifiers);
    const QModelIndex next = m_levels.index(currentIndex().row() + (action == MoveLeft ? -1 : 1));
    return next.isValid() ? next : currentIndex();
}

} // namespace tw

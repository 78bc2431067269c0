#include "editor/results/resultlist.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/metrics.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tw {
namespace {

bool isLink(const QModelIndex &index)
{
    return index.isValid() && index.column() >= index.model()->columnCount() - 2;
}

/// A tree view asks for a row's height without saying how wide the text may be.
class ResultDelegate final : public QStyledItemDelegate
{
public:
    ResultDelegate(QTreeView *view, int wrappedColumn)
        : QStyledItemDelegate(view), m_view(view), m_wrappedColumn(wrappedColumn)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QString text = index.data().toString();
        const int margins =
            2 * metrics::margin
            + (index.column() == 0 ? m_view->iconSize().width() + metrics::margin : 0);
        // The other columns hold one line, and the style's own measuring is slow for many rows.
        if (index.column() != m_wrappedColumn) {
            const int width =
                std::min(option.fontMetrics.horizontalAdvance(text), scaledWithText(*m_view, 200));
            return {text.isEmpty() ? 0 : width + margins, 0};
        }
        const int room = std::max(40, m_view->columnWidth(index.column()) - margins);
        if (std::exchange(m_measuredFor, {room, option.font}) != std::pair(room, option.font))
            m_heights.clear();
        int &height = m_heights[text];
        if (height == 0)
            height =
                option.fontMetrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, text).height();
        return {room, std::max(height + 6, scaledWithText(*m_view, metrics::row))};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() != m_wrappedColumn)
            option->features &= ~QStyleOptionViewItem::WrapText;
        if (const QVariant tone = index.data(ResultList::toneRole); tone.isValid())
            option->palette.setColor(QPalette::Text, colourOf(static_cast<Tone>(tone.toInt())));
        if (isLink(index)) {
            option->font.setUnderline(true);
            option->palette.setBrush(QPalette::Text, option->palette.link());
        }
    }

private:
    QTreeView *m_view;
    int m_wrappedColumn;
    /// Most rows of a long list say the same.
    mutable QHash<QString, int> m_heights;
    mutable std::pair<int, QFont> m_measuredFor;
};

} // namespace

ResultList::ResultList(const QString &name, int columns, int wrappedColumn)
{
    setAccessibleName(name);
    setColumnCount(columns);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setIconSize(iconSizeFor(*this, metrics::icon));
    setItemDelegate(new ResultDelegate(this, wrappedColumn));
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setMouseTracking(true);
    header()->setMinimumSectionSize(0);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(wrappedColumn, QHeaderView::Stretch);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(this, &QTreeView::entered, this, [this](const QModelIndex &index) {
        const bool leadsOn = isLink(index) && !index.data().toString().isEmpty();
        viewport()->setCursor(leadsOn ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    connect(this, &QTreeView::viewportEntered, viewport(), &QWidget::unsetCursor);
}

void ResultList::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void ResultList::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(metrics::margin, 0, -metrics::margin, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace tw

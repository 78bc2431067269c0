#include "editor/bench/difficultychart.h"

#include "editor/art/drawing.h"
#include "editor/bench/botwords.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QKeyEvent>
#include <QPainter>

namespace tw {

DifficultyChart::DifficultyChart()
{
    setAccessibleName(Tr::tr("Difficulty chart"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(scaledWithText(*this, 150), scaledWithText(*this, 90));
}

void DifficultyChart::setReports(std::map<Slot, BotReport> reports, Slot current)
{
    m_reports = std::move(reports);
    m_spikes = spikesAmong(m_reports);
    m_current = current;
    setAccessibleDescription(m_reports.contains(current) ? wordsFor(current) : QString());
    update();
}

QRectF DifficultyChart::plot() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(percentText(1)) + 5, line + 14,
                                   -2, -line - 2);
}

QRectF DifficultyChart::columnOf(std::size_t index) const
{
    const QRectF area = plot();
    const double width = area.width() / static_cast<double>(m_reports.size());
    return {area.left() + width * static_cast<double>(index), area.top(), width, area.height()};
}

std::optional<Slot> DifficultyChart::slotAt(QPointF point) const
{
    const int index =
        m_reports.empty() ? -1 : qFloor((point.x() - plot().left()) / columnOf(0).width());
    return index >= 0 && index < std::ssize(m_reports)
               ? std::optional(std::next(m_reports.begin(), index)->first)
               : std::nullopt;
}

QString DifficultyChart::wordsFor(Slot slot) const
{
    const QString words = Tr::tr("%1: %2 of the runs were not won.")
                              .arg(slotName(slot), percentText(1 - m_reports.at(slot).rate()));
    return m_spikes.contains(slot)
               ? words + u' ' + Tr::tr("It is a spike: markedly harder than the levels around it.")
               : words;
}

void DifficultyChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::WindowText);
    const QRectF area = plot();
    const int line = fontMetrics().height();
    painter.setPen(ink);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, Tr::tr("Runs not won"));
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = area.bottom() - share * area.height();
        painter.setPen(draw::withAlpha(ink, 0.2));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(draw::withAlpha(ink, 0.7));
        painter.drawText(QRectF(0, y - line / 2.0, area.left() - 4, line), Qt::AlignRight,
                         percentText(share));
    }
    double labelledTo = 0;
    for (std::size_t i = 0; const auto &entry : m_reports) {
        const QRectF column = columnOf(i++);
        paintBar(painter, column, entry.first);
        QRectF label(0, area.bottom() + 2,
                     fontMetrics().horizontalAdvance(slotText(entry.first)) + 4, line);
        label.moveLeft(column.center().x() - label.width() / 2);
        if (label.left() >= labelledTo - 0.5 && label.right() <= width() + 2) {
            painter.setPen(ink);
            painter.drawText(label, Qt::AlignCenter, slotText(entry.first));
            labelledTo = label.right();
        }
    }
}

void DifficultyChart::paintBar(QPainter &painter, const QRectF &column, Slot slot) const
{
    const BotReport &report = m_reports.at(slot);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor colour = m_spikes.contains(slot) ? QColor(0xe0383f) : accent;
    const auto yOf = [&](double winRate) { return column.top() + winRate * column.height(); };
    const double x = column.center().x();
    const double half = std::clamp(column.width() * 0.36, 0.5, 14.0);
    if (slot == m_current)
        draw::box(painter, column.adjusted(-0.5, -2, 0.5, fontMetrics().height() + 2), 3,
                  draw::withAlpha(accent, hasFocus() ? 0.35 : 0.18));
    painter.fillRect(QRectF(QPointF(x - half, std::min(yOf(report.rate()), column.bottom() - 1.5)),
                            QPointF(x + half, column.bottom())),
                     colour);
    if (column.width() > 5)
        draw::stroke(painter, {{x, yOf(report.interval().low)}, {x, yOf(report.interval().high)}},
                     palette().color(QPalette::WindowText), 1.2);
    if (const double tip = yOf(report.interval().low) - 3; m_spikes.contains(slot))
        draw::polygon(painter, {{x - 5, tip - 8}, {x + 5, tip - 8}, {x, tip}}, colour);
}

void DifficultyChart::mousePressEvent(QMouseEvent *event)
{
    if (const std::optional<Slot> slot = slotAt(event->position()))
        Q_EMIT chosen(*slot);
}

void DifficultyChart::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<Slot> slot = slotAt(event->position());
    setToolTip(slot ? wordsFor(*slot) : QString());
}

void DifficultyChart::keyPressEvent(QKeyEvent *event)
{
    if (const auto next = m_reports.upper_bound(m_current);
        event->key() == Qt::Key_Right && next != m_reports.end())
        Q_EMIT chosen(next->first);
    else if (const auto own = m_reports.lower_bound(m_current);
             event->key() == Qt::Key_Left && own != m_reports.begin())
        Q_EMIT chosen(std::prev(own)->first);
    else
        QWidget::keyPressEvent(event);
}

} // namespace tw

#include "editor/results/resulttabs.h"

#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QPainter>
#include <QStyleOptionTab>

namespace tw {

ResultTabs::ResultTabs()
{
    setAccessibleName(Tr::tr("Kinds of result"));
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideNone);
    setAttribute(Qt::WA_Hover);
}

void ResultTabs::add(const QString &title, const QString &widestCount)
{
    m_counts.push_back({widestCount});
    addTab(title);
}

void ResultTabs::setCount(int tab, const QString &count, Tone tone)
{
    if (m_counts[tab].text == count && m_counts[tab].tone == tone)
        return;
    m_counts[tab].text = count;
    m_counts[tab].tone = tone;
    setAccessibleTabName(tab, count.isEmpty() ? tabText(tab)
                                              : Tr::tr("%1: %2").arg(tabText(tab), count));
    update();
}

void ResultTabs::setOpen(bool isOpen)
{
    m_isOpen = isOpen;
    update();
}

int ResultTabs::badgeWidth(const QString &text) const
{
    return std::max(fontMetrics().height(),
                    fontMetrics().horizontalAdvance(text) + metrics::margin);
}

QSize ResultTabs::tabSizeHint(int tab) const
{
    const QString &widest = m_counts[tab].widest;
    return {fontMetrics().horizontalAdvance(tabText(tab)) + metrics::margin
                + (widest.isEmpty() ? metrics::margin : metrics::gap + badgeWidth(widest)),
            scaledWithText(*this, metrics::row) + 2};
}

void ResultTabs::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int tab = 0; tab < count(); ++tab) {
        if (isTabVisible(tab))
            paintTab(painter, tab);
    }
}

void ResultTabs::paintTab(QPainter &painter, int tab) const
{
    QStyleOptionTab option;
    initStyleOption(&option, tab);
    const QRect area = tabRect(tab);
    const QColor ink = palette().color(QPalette::WindowText);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const auto fillFaintly = [&painter](const QRectF &box, QColor colour, float alpha,
                                        double radius) {
        colour.setAlphaF(alpha);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(box, radius, radius);
    };
    if (option.state.testFlag(QStyle::State_HasFocus))
        fillFaintly(area.adjusted(0, 2, 0, -2), accent, 0.25F, metrics::corner);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        fillFaintly(area.adjusted(0, 2, 0, -2), ink, 0.08F, metrics::corner);

    QRect words = area.adjusted(metrics::margin, 0, 0, 0);
    words.setWidth(fontMetrics().horizontalAdvance(tabText(tab)));
    painter.setPen(ink);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextDontClip, tabText(tab));
    QRect badge(words.right() + 1 + metrics::gap, 0, 0, fontMetrics().height());
    badge.moveTop(area.top() + (area.height() - badge.height()) / 2);
    if (const Count &count = m_counts[tab]; !count.text.isEmpty()) {
        badge.setWidth(badgeWidth(count.text));
        fillFaintly(badge, colourOf(count.tone), 0.14F, badge.height() / 2.0);
        painter.setPen(colourOf(count.tone));
        painter.drawText(badge, Qt::AlignCenter, count.text);
        words.setRight(badge.right());
    }
    if (m_isOpen && tab == currentIndex())
        painter.fillRect(words.left(), area.bottom() - 1, words.width(), 2, accent);
}

} // namespace tw

#pragma once

#include "editor/widgets/metrics.h"

#include <QTabBar>

namespace tw {

/// Flat tabs with a count each. A tab is as wide as its widest count, so none ever moves.
class ResultTabs final : public QTabBar
{
public:
    ResultTabs();

    /// `widestCount` is empty for a tab that has none.
    void add(const QString &title, const QString &widestCount);
    void setCount(int tab, const QString &count, Tone tone);
    /// While the panel is folded, no tab looks chosen.
    void setOpen(bool isOpen);

protected:
    QSize tabSizeHint(int tab) const override;
    QSize minimumTabSizeHint(int tab) const override { return tabSizeHint(tab); }
    void paintEvent(QPaintEvent *event) override;

private:
    struct Count
    {
        QString widest;
        QString text;
        Tone tone = Tone::Unknown;
    };

    int badgeWidth(const QString &text) const;
    void paintTab(QPainter &painter, int tab) const;

    std::vector<Count> m_counts;
    bool m_isOpen = false;
};

} // namespace tw

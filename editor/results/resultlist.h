#pragma once

#include <QTreeWidget>

namespace tw {

/// Rows in which one column wraps, and whose last two columns are links.
class ResultList : public QTreeWidget
{
public:
    /// A cell with a `Tone` in this role has its colour.
    static constexpr int toneRole = Qt::UserRole;

    ResultList(const QString &name, int columns, int wrappedColumn);

    /// Shown while there are no rows.
    void setEmptyText(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_emptyText;
};

} // namespace tw

#pragma once

#include <QLabel>

namespace tw {

/// One line of plain text. Without room it leaves out its last sentences or, failing that, ends in
/// an ellipsis; a tooltip then has all of it.
class ElidedLabel final : public QLabel
{
public:
    explicit ElidedLabel(const QString &accessibleName);

    QString shownText() const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace tw

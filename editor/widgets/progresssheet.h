#pragma once

#include "model/base/progress.h"

#include <QFrame>

namespace tw {

/// A busy bar and Cancel, laid over a window. While it lives it alone takes input, and Esc cancels.
/// It is no dialog, since one that came and went with every nudge would flicker and take the focus.
class ProgressSheet final : public QFrame
{
    Q_OBJECT

public:
    /// Without a window on show to lie in, it is one itself.
    /// With a `progress`, the bar follows that.
    ProgressSheet(QWidget *near, const QString &text, const Progress *progress = nullptr);

Q_SIGNALS:
    void cancelled();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace tw

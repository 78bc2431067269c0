#include "editor/widgets/elidedlabel.h"

#include "editor/widgets/controls.h"

#include <QEvent>
#include <QPainter>
#include <QRegularExpression>

namespace tw {

ElidedLabel::ElidedLabel(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

QString ElidedLabel::shownText() const
{
    static const QRegularExpression pause(R"((?<=[.?!]) | ?; | {3})");
    const int room = contentsRect().width();
    QString shown = text();
    while (fontMetrics().horizontalAdvance(shown) > room && shown.contains(pause))
        shown.truncate(shown.lastIndexOf(pause));
    return fontMetrics().horizontalAdvance(shown) > room
               ? fontMetrics().elidedText(text(), Qt::ElideRight, room)
               : shown;
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(shownText() == text() ? QString() : plainToolTip(text()));
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()), shownText());
}

} // namespace tw

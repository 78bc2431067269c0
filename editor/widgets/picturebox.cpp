#include "editor/widgets/picturebox.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {

PictureBox::PictureBox(const QString &name, Paint paint) : m_paint(std::move(paint))
{
    setAccessibleName(name);
}

void PictureBox::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    m_paint(painter, pixelSize());
}

void PictureBox::mousePressEvent(QMouseEvent *event)
{
    Q_EMIT pressed((event->position() * devicePixelRatioF()).toPoint());
}

void PictureBox::mouseMoveEvent(QMouseEvent *event)
{
    Q_EMIT dragged((event->position() * devicePixelRatioF()).toPoint());
}

} // namespace tw

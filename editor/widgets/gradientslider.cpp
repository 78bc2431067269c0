#include "editor/widgets/gradientslider.h"

#include "editor/art/drawing.h"

#include <QStyleOptionSlider>

namespace tw {

GradientSlider::GradientSlider(const QString &name) : QSlider(Qt::Horizontal)
{
    setAccessibleName(name);
    setMinimumSize(40, 16);
}

void GradientSlider::setColours(QList<QColor> colours)
{
    m_colours = std::move(colours);
    update();
}

void GradientSlider::paintEvent(QPaintEvent *)
{
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRectF grip =
        style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
    const QRectF track(2, height() / 2.0 - 4, width() - 4, 8);
    QLinearGradient gradient(track.topLeft(), track.topRight());
    for (int i = 0; i < m_colours.size(); ++i)
        gradient.setColorAt(i / static_cast<double>(m_colours.size() - 1), m_colours[i]);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    draw::box(painter, track, 4, gradient);
    const QPointF centre(grip.center().x(), track.center().y());
    draw::disc(painter, centre, 7, hasFocus() ? palette().highlight() : QBrush(QColor(0x555c6b)));
    draw::disc(painter, centre, hasFocus() ? 4.5 : 5.8, Qt::white);
}

} // namespace tw

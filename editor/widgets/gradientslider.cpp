#include "editor/widgets/gradientslider.h"

#include "editor/art/drawing.h"
#include "editor/widgets/controls.h"

namespace tw {

GradientSlider::GradientSlider(const QString &name) : QSlider(Qt::Horizontal)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
}

void GradientSlider::setColours(QList<QColor> colours)
{
    m_colours = std::move(colours);
    update();
}

QSize GradientSlider::sizeHint() const
{
    return {128, scaledWithText(*this, 16)};
}

QSize GradientSlider::minimumSizeHint() const
{
    return {40, 10};
}

double GradientSlider::handleRadius() const
{
    return std::min(height(), scaledWithText(*this, 14)) / 2.0;
}

double GradientSlider::pixelsPerValue() const
{
    if (hasSteps())
        return width() / static_cast<double>(m_colours.size());
    return std::max(1.0, width() - 2 * handleRadius()) / std::max(1, maximum() - minimum());
}

double GradientSlider::xOf(int value) const
{
    return (hasSteps() ? pixelsPerValue() / 2 : handleRadius())
           + (value - minimum()) * pixelsPerValue();
}

void GradientSlider::paintEvent(QPaintEvent *)
{
    const double radius = handleRadius();
    const double thickness = hasSteps() ? 2 * radius - 2 : std::round(radius * 0.5) * 2 - 1;
    const QRectF track(0, std::floor((height() - thickness) / 2), width(), thickness);
    QLinearGradient gradient(track.topLeft(), track.topRight());
    const auto count = static_cast<double>(m_colours.size());
    for (int i = 0; i < m_colours.size(); ++i) {
        gradient.setColorAt(i / (hasSteps() ? count : count - 1), m_colours[i]);
        if (hasSteps())
            gradient.setColorAt((i + 0.99) / count, m_colours[i]);
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    // The rim keeps a track that has the panel's colour in sight.
    draw::box(painter, track.adjusted(0, -0.5, 0, 0.5), 3,
              draw::withAlpha(palette().color(QPalette::WindowText), 0.45));
    draw::box(painter, track.adjusted(0.5, 0, -0.5, 0), 2.5, gradient);
    for (int i = 1; hasSteps() && i < m_colours.size(); ++i)
        painter.fillRect(QRectF(std::round(i * pixelsPerValue()), track.top(), 1, thickness),
                         palette().window());

    const QBrush rim = hasFocus() ? palette().highlight() : QBrush(QColor(0x555c6b));
    const double rimWidth = hasFocus() ? 2.2 : 1.1;
    const double halfWidth = hasSteps() ? std::min(radius, pixelsPerValue() / 2) : radius;
    const QRectF handle(xOf(value()) - halfWidth, track.center().y() - radius, 2 * halfWidth,
                        2 * radius);
    const double corner = hasSteps() ? 3 : radius;
    draw::box(painter, handle, corner, rim);
    draw::box(painter, handle.adjusted(rimWidth, rimWidth, -rimWidth, -rimWidth), corner - rimWidth,
              Qt::white);
}

void GradientSlider::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    Q_EMIT finished();
    m_dragX = event->position().x();
    const double away = m_dragX - xOf(value());
    const bool jumps = std::abs(away) > (hasSteps() ? pixelsPerValue() / 2 : handleRadius() + 1)
                       && !event->modifiers().testFlag(Qt::ShiftModifier);
    m_dragValue = value() + (jumps ? away / pixelsPerValue() : 0);
    setSliderDown(true);
    setValue(qRound(m_dragValue));
}

void GradientSlider::mouseMoveEvent(QMouseEvent *event)
{
    if (!isSliderDown())
        return;
    const double by = event->position().x() - std::exchange(m_dragX, event->position().x());
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        // Slow enough to reach every value.
        m_dragValue = std::clamp<double>(m_dragValue + by * std::min(1.0, 0.2 / pixelsPerValue()),
                                         minimum(), maximum());
    } else {
        m_dragValue += by / pixelsPerValue();
    }
    setValue(qRound(m_dragValue));
}

void GradientSlider::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && isSliderDown()) {
        setSliderDown(false);
        Q_EMIT finished();
    }
}

void GradientSlider::step(int count, Qt::KeyboardModifiers modifiers)
{
    setValue(value() + count * (modifiers.testFlag(Qt::ShiftModifier) ? 1 : singleStep()));
}

void GradientSlider::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Up)
        step(1, event->modifiers());
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Down)
        step(-1, event->modifiers());
    else
        QSlider::keyPressEvent(event);
}

void GradientSlider::wheelEvent(QWheelEvent *event)
{
    constexpr int notch = 120;
    // Some systems turn the wheel sideways while Shift is held.
    m_wheelAngle += event->angleDelta().y() + event->angleDelta().x();
    step(m_wheelAngle / notch, event->modifiers());
    m_wheelAngle %= notch;
}

void GradientSlider::focusOutEvent(QFocusEvent *event)
{
    QSlider::focusOutEvent(event);
    Q_EMIT finished();
}

} // namespace tw

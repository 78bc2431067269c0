#pragma once

#include <QSlider>

namespace tw {

/// A slider whose track shows the colours that it leads through. A drag changes the value by how
/// far it goes, so taking hold of the handle changes nothing. Shift makes every step finer.
class GradientSlider final : public QSlider
{
    Q_OBJECT

public:
    explicit GradientSlider(const QString &name);
    /// Evenly spaced, from the minimum to the maximum. One for each value is drawn as steps.
    void setColours(QList<QColor> colours);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The next change is a new one: a drag begins or has ended, or the keyboard has left.
    void finished();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    bool hasSteps() const { return m_colours.size() == maximum() - minimum() + 1; }
    double handleRadius() const;
    double pixelsPerValue() const;
    double xOf(int value) const;
    void step(int count, Qt::KeyboardModifiers modifiers);

    QList<QColor> m_colours;
    double m_dragX = 0;
    double m_dragValue = 0; ///< Not rounded, so that small moves add up.
    int m_wheelAngle = 0;   ///< What a touchpad has turned towards the next step.
};

} // namespace tw

#pragma once

#include <QWidget>

namespace tw {

/// A widget that is painted by a function, in device pixels, and reports where it is pressed.
class PictureBox final : public QWidget
{
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter &, QSize)>;

    PictureBox(const QString &name, Paint paint);
    QSize pixelSize() const { return size() * devicePixelRatioF(); }

Q_SIGNALS:
    void pressed(QPoint pixel);
    void dragged(QPoint pixel);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    Paint m_paint;
};

} // namespace tw

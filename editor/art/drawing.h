#pragma once

#include "model/base/geometry.h"
#include "model/level/entity.h"

#include <QPainter>

/// Small strokes that the art of all games is made of.
namespace tw::draw {

constexpr QRectF unitSquare{0, 0, 1, 1};
constexpr QPointF middle{0.5, 0.5};

/// Restores the painter at the end of a scope.
class Saved
{
public:
    explicit Saved(QPainter &painter) : m_painter(painter) { painter.save(); }
    ~Saved() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Saved)

private:
    QPainter &m_painter;
};

inline QPointF cornerOf(Point cell)
{
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

inline QPointF centreOf(Point cell)
{
    return cornerOf(cell) + middle;
}

inline QPointF centreOf(Position point)
{
    return QPointF(point.x, point.y) + middle;
}

inline QRectF areaOf(const Entity &entity)
{
    return {entity.position().x, entity.position().y, entity.size.width, entity.size.height};
}

inline QRectF areaOf(Rect cells)
{
    return {cornerOf(cells.origin), QSizeF(cells.size.width, cells.size.height)};
}

QColor withAlpha(QColor colour, double alpha);
QColor mixed(const QColor &from, const QColor &to, double amount);
/// Black or white, whichever stands out on `colour`.
QColor inkOn(const QColor &colour);
QPen roundPen(const QColor &colour, double width);
/// A pen whose width is in pixels, whatever the painter's scale.
QPen hairPen(const QColor &colour, double pixels, Qt::PenStyle style = Qt::SolidLine);

void disc(QPainter &painter, QPointF centre, double radius, const QBrush &fill);
void oval(QPainter &painter, const QRectF &area, const QBrush &fill);
void box(QPainter &painter, const QRectF &area, double corner, const QBrush &fill);
void polygon(QPainter &painter, std::initializer_list<QPointF> points, const QBrush &fill);
void stroke(QPainter &painter, std::initializer_list<QPointF> points, const QColor &colour,
            double width);
/// Light that fades out from the middle of the unit square.
void halo(QPainter &painter, const QColor &colour);
/// Digits and "?" as strokes of the given height, centred on `centre`.
void digits(QPainter &painter, const QString &text, QPointF centre, double height,
            const QColor &colour);
/// Text of the given height in the window's font, so only for play-test.
void caption(QPainter &painter, const QString &text, QPointF centre, double height,
             const QColor &colour);
/// Turns the unit square so that what is drawn pointing right points that way.
void face(QPainter &painter, Direction direction);

/// A picture of what `paint` draws into the unit square. Its ground is transparent, or else black.
QImage picture(QSize size, QImage::Format format, const std::function<void(QPainter &)> &paint);

inline QImage picture(int side, QImage::Format format, const std::function<void(QPainter &)> &paint)
{
    return picture({side, side}, format, paint);
}

} // namespace tw::draw

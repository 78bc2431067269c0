#pragma once

#include "model/schema/sheetcut.h"

#include <QAbstractScrollArea>

namespace tw {

/// A sheet of pictures, to pick from by mouse or keyboard. It scrolls and zooms.
class SheetView final : public QAbstractScrollArea
{
    Q_OBJECT

public:
    enum class Picking : std::uint8_t { One, Block };
    /// What the picture at a place is called. One without a name is dimmed.
    using Namer = std::function<QString(Point place)>;

    explicit SheetView(Picking picking);

    void showSheet(const QImage &sheet, const SheetCut &cut, Namer nameAt = {});
    /// How many columns and rows of pictures there are.
    Size places() const { return m_cut.placesIn({m_sheet.width(), m_sheet.height()}); }
    /// Frames those places, and scrolls to them.
    void mark(std::optional<Rect> block);
    const std::optional<Rect> &marked() const { return m_marked; }
    /// Where a picture is in the viewport.
    QRect areaOf(Point place) const;
    /// Buttons that zoom it.
    QLayout *makeZoomButtons();

Q_SIGNALS:
    void picked(tw::Rect block);
    /// Comes before `picked`.
    void pixelPressed(QPoint pixel);
    /// Enter, or a double click.
    void activated();

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    double scale() const;
    /// From the sheet's pixels to the viewport's.
    QTransform placement() const;
    QPoint pixelAt(QPointF point) const;
    Point nearestPlace(Point place) const;
    void fitScrollBars();
    /// What lies under `fixed` stays there.
    void zoomBy(double factor, QPointF fixed);
    void reveal(Point place);
    void moveCursor(Point place, bool extends);
    void paintPlaces(QPainter &painter) const;

    Picking m_picking;
    QImage m_sheet;
    SheetCut m_cut;
    Namer m_nameAt;
    std::optional<double> m_zoom; ///< Until the user zooms, it fits the width.
    std::optional<Rect> m_marked;
    Point m_anchor;
    Point m_cursor;
    bool m_isDragging = false;
    QPoint m_grabbed; ///< Where the middle button holds the sheet.
};

} // namespace tw

#include "editor/widgets/sheetview.h"

#include "editor/art/drawing.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace tw {
namespace {

constexpr double sheetZoomStep = std::numbers::sqrt2;

std::optional<Point> stepOfKey(int key)
{
    constexpr int farthest = 100'000;
    static const std::map<int, Point> steps{
        {Qt::Key_Left, {-1, 0}},        {Qt::Key_Right, {1, 0}},     {Qt::Key_Up, {0, -1}},
        {Qt::Key_Down, {0, 1}},         {Qt::Key_PageUp, {0, -8}},   {Qt::Key_PageDown, {0, 8}},
        {Qt::Key_Home, {-farthest, 0}}, {Qt::Key_End, {farthest, 0}}};
    const auto found = steps.find(key);
    return found == steps.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> zoomOfKey(int key)
{
    if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        return sheetZoomStep;
    return key == Qt::Key_Minus ? std::optional(1 / sheetZoomStep) : std::nullopt;
}

/// What shows through where a sheet is transparent.
QBrush chequers(const QColor &ground)
{
    constexpr int side = 6;
    QImage pattern(2 * side, 2 * side, QImage::Format_RGB32);
    pattern.fill(ground);
    QPainter painter(&pattern);
    for (const int at : {0, side})
        painter.fillRect(at, at, side, side, draw::mixed(ground, draw::inkOn(ground), 0.07));
    painter.end();
    return {pattern};
}

} // namespace

SheetView::SheetView(Picking picking) : m_picking(picking)
{
    setAccessibleName(Tr::tr("Sprite sheet"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setBackgroundRole(QPalette::Window);
}

void SheetView::showSheet(const QImage &sheet, const SheetCut &cut, Namer nameAt)
{
    if (sheet.size() != m_sheet.size())
        m_zoom.reset();
    m_sheet = sheet;
    m_cut = cut;
    m_nameAt = std::move(nameAt);
    m_cursor = m_anchor = nearestPlace(m_cursor);
    fitScrollBars();
}

void SheetView::mark(std::optional<Rect> block)
{
    if (std::exchange(m_marked, block) == block)
        return;
    if (block && *block != Rect::spanning(m_anchor, m_cursor)) {
        m_cursor = m_anchor = nearestPlace(block->origin);
        reveal(m_cursor);
    }
    viewport()->update();
}

QLayout *SheetView::makeZoomButtons()
{
    const auto button = [this](const QString &iconName, const QString &name, double factor) {
        return toolButton(iconName, name,
                          [this, factor] { zoomBy(factor, viewport()->rect().center()); });
    };
    return rowLayout({button("zoom-out", Tr::tr("Show the sheet smaller"), 1 / sheetZoomStep),
                      button("zoom-in", Tr::tr("Show the sheet larger"), sheetZoomStep)},
                     noMargins, 0);
}

double SheetView::scale() const
{
    if (m_zoom || m_sheet.isNull())
        return m_zoom.value_or(1);
    // A picture stays large enough to be told from the next, and to be hit.
    const double smallest = 16.0 / std::max(m_cut.size.width, m_cut.size.height);
    const int bar = verticalScrollBar()->sizeHint().width();
    const QSizeF room = maximumViewportSize() - QSize(bar, bar);
    if (const double fitting = room.width() / m_sheet.width(); fitting >= 0.75 * smallest)
        return std::min(fitting, 4 * smallest);
    // It has to scroll sideways anyway, so it may as well use the height.
    return std::clamp(room.height() / m_sheet.height(), smallest, 2 * smallest);
}

QTransform SheetView::placement() const
{
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), -verticalScrollBar()->value())
        .scale(scale(), scale());
}

QRect SheetView::areaOf(Point place) const
{
    const QRectF area = placement().mapRect(draw::areaOf(m_cut.partAt(place)));
    return {area.topLeft().toPoint(), area.bottomRight().toPoint() - QPoint(1, 1)};
}

QPoint SheetView::pixelAt(QPointF point) const
{
    const QPointF pixel = placement().inverted().map(point);
    return {qFloor(pixel.x()), qFloor(pixel.y())};
}

Point SheetView::nearestPlace(Point place) const
{
    return {std::max(0, std::min(place.x, places().width - 1)),
            std::max(0, std::min(place.y, places().height - 1))};
}

void SheetView::fitScrollBars()
{
    const auto fit = [this](QScrollBar &bar, int length, int pitch, int room) {
        bar.setRange(0, std::max(0, qFloor(length * scale()) - room));
        bar.setPageStep(room);
        bar.setSingleStep(qCeil(pitch * scale()));
    };
    fit(*horizontalScrollBar(), m_sheet.width(), m_cut.pitch().width, viewport()->width());
    fit(*verticalScrollBar(), m_sheet.height(), m_cut.pitch().height, viewport()->height());
    viewport()->update();
}

void SheetView::zoomBy(double factor, QPointF fixed)
{
    constexpr double smallestSide = 4;
    constexpr double largestSide = 256;
    const double side = std::max(m_cut.size.width, m_cut.size.height);
    const QPointF pixel = placement().inverted().map(fixed);
    m_zoom = std::clamp(scale() * factor, smallestSide / side, largestSide / side);
    fitScrollBars();
    const QPoint corner = (pixel * scale() - fixed).toPoint();
    horizontalScrollBar()->setValue(corner.x());
    verticalScrollBar()->setValue(corner.y());
}

void SheetView::reveal(Point place)
{
    const QRect area = areaOf(place);
    const auto scroll = [](QScrollBar &bar, int begin, int length, int room) {
        bar.setValue(bar.value() + std::min(begin, std::max(0, begin + length - room)));
    };
    scroll(*horizontalScrollBar(), area.left(), area.width(), viewport()->width());
    scroll(*verticalScrollBar(), area.top(), area.height(), viewport()->height());
}

void SheetView::moveCursor(Point place, bool extends)
{
    m_cursor = nearestPlace(place);
    if (!extends || m_picking == Picking::One)
        m_anchor = m_cursor;
    if (m_nameAt)
        setAccessibleDescription(m_nameAt(m_cursor));
    viewport()->update();
}

bool SheetView::event(QEvent *event)
{
    // The window would zoom or nudge the level with these.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto &key = *static_cast<QKeyEvent *>(event);
        const bool isPlain = !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
        event->setAccepted(isPlain && (stepOfKey(key.key()) || zoomOfKey(key.key())));
        return true;
    }
    return QAbstractScrollArea::event(event);
}

bool SheetView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !m_nameAt)
        return QAbstractScrollArea::viewportEvent(event);
    const auto &help = *static_cast<QHelpEvent *>(event);
    const QPoint pixel = pixelAt(help.pos());
    const Point place = m_cut.placeOf({pixel.x(), pixel.y()});
    const QString name = m_nameAt(place);
    if (places().contains(place))
        QToolTip::showText(help.globalPos(),
                           plainToolTip(name.isEmpty() ? Tr::tr("This picture is no tile.") : name),
                           viewport(), areaOf(place));
    return true;
}

void SheetView::paintPlaces(QPainter &painter) const
{
    const QPoint first = pixelAt({0, 0});
    const QPoint last = pixelAt(viewport()->rect().bottomRight());
    const Rect inSight =
        Rect::spanning(m_cut.placeOf({first.x(), first.y()}), m_cut.placeOf({last.x(), last.y()}))
            .intersected({{}, places()});
    const QColor ground = palette().color(QPalette::Window);
    const QColor line = draw::withAlpha(Qt::gray, 0.3);
    for (int y = inSight.top(); y < inSight.bottom(); ++y) {
        for (int x = inSight.left(); x < inSight.right(); ++x) {
            const QRect area = areaOf({x, y});
            if (m_nameAt && m_nameAt({x, y}).isEmpty())
                painter.fillRect(area, draw::withAlpha(ground, 0.75));
            painter.fillRect(area.right(), area.top(), 1, area.height(), line);
            painter.fillRect(area.left(), area.bottom(), area.width() - 1, 1, line);
        }
    }
}

void SheetView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(placement().mapRect(m_sheet.rect()),
                     chequers(palette().color(QPalette::Base)));
    const QRect seen =
        placement().inverted().mapRect(viewport()->rect()).adjusted(-1, -1, 1, 1) & m_sheet.rect();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale() * devicePixelRatioF() < 1);
    painter.drawImage(placement().mapRect(QRectF(seen)), m_sheet, seen);
    paintPlaces(painter);

    const auto frame = [&](Rect block, const QPen &pen) {
        const QRectF area = areaOf(block.origin) | areaOf({block.right() - 1, block.bottom() - 1});
        painter.setPen(draw::hairPen(Qt::black, pen.widthF() + 2));
        painter.drawRect(area.adjusted(1, 1, -1, -1));
        painter.setPen(pen);
        painter.drawRect(area.adjusted(1, 1, -1, -1));
    };
    const Rect picking = Rect::spanning(m_anchor, m_cursor);
    if (m_isDragging || m_marked)
        frame(m_isDragging ? picking : *m_marked, draw::hairPen(0xffc933, 2));
    if (hasFocus() && !m_isDragging && m_marked != picking && places().area() > 0)
        frame(picking, draw::hairPen(Qt::white, 1, Qt::DotLine));
}

void SheetView::resizeEvent(QResizeEvent *)
{
    fitScrollBars();
    if (m_marked)
        reveal(m_cursor);
}

void SheetView::mousePressEvent(QMouseEvent *event)
{
    m_grabbed = event->pos() + QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const QPoint pixel = pixelAt(event->position());
    if (event->button() != Qt::LeftButton || !m_sheet.rect().contains(pixel))
        return;
    Q_EMIT pixelPressed(pixel);
    m_isDragging = places().area() > 0;
    moveCursor(m_cut.placeOf({pixel.x(), pixel.y()}),
               event->modifiers().testFlag(Qt::ShiftModifier));
}

void SheetView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        horizontalScrollBar()->setValue(m_grabbed.x() - event->pos().x());
        verticalScrollBar()->setValue(m_grabbed.y() - event->pos().y());
    } else if (m_isDragging) {
        const QPoint pixel = pixelAt(event->position());
        moveCursor(m_cut.placeOf({pixel.x(), pixel.y()}), true);
        if (!viewport()->rect().contains(event->pos()))
            reveal(m_cursor);
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_isDragging, false))
        Q_EMIT picked(Rect::spanning(m_anchor, m_cursor));
    viewport()->update();
}

void SheetView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && areaOf(m_cursor).contains(event->pos()))
        Q_EMIT activated();
    else
        mousePressEvent(event);
}

void SheetView::wheelEvent(QWheelEvent *event)
{
    constexpr double notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(sheetZoomStep, event->angleDelta().y() / notch), event->position());
    else if (verticalScrollBar()->maximum() == 0 || event->modifiers().testFlag(Qt::ShiftModifier))
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void SheetView::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Point> step = stepOfKey(event->key());
    if (const std::optional<double> factor = zoomOfKey(event->key())) {
        zoomBy(*factor, areaOf(m_cursor).center());
    } else if ((step || isEnter(*event)) && places().area() > 0) {
        if (step)
            moveCursor(m_cursor + *step, event->modifiers().testFlag(Qt::ShiftModifier));
        reveal(m_cursor);
        Q_EMIT picked(Rect::spanning(m_anchor, m_cursor));
        if (!step)
            Q_EMIT activated();
    } else {
        event->ignore();
    }
}

} // namespace tw

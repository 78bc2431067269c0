#include "editor/canvas/marks.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"

namespace tw {
namespace {

/// Past this many spans in view, an outline is a blur that takes longer than a frame.
constexpr std::size_t mostSpansOutlined = 6000;

QList<QLineF> edgesOf(const CellSet &cells)
{
    QList<QLineF> edges;
    for (const Span &span : cells.spans()) {
        for (const int x : {span.left, span.right})
            edges.append(QLineF(x, span.y, x, span.y + 1));
    }
    const CellSet below = cells.translated({0, 1});
    for (const CellSet &rims : {cells.subtracted(below), below.subtracted(cells)}) {
        for (const Span &span : rims.spans())
            edges.append(QLineF(span.left, span.y, span.right, span.y));
    }
    return edges;
}

void strokeEdges(const Surface &surface, const CellSet &cells, const QPen &under, const QPen &over)
{
    const Rect area{surface.visible.origin - Point{1, 1},
                    {surface.visible.size.width + 2, surface.visible.size.height + 2}};
    const std::span<const Span> spans = cells.rows(area.top(), area.bottom());
    if (spans.size() > mostSpansOutlined)
        return;
    const QList<QLineF> edges =
        edgesOf(CellSet(std::vector(spans.begin(), spans.end())).intersected(CellSet(area)));
    for (const QPen &pen : {under, over}) {
        surface.painter.setPen(pen);
        surface.painter.drawLines(edges);
    }
}

} // namespace

QPen Surface::pen(const QColor &colour, double pixels, Qt::PenStyle style) const
{
    return draw::hairPen(colour, std::round(pixels * pixelRatio), style);
}

void Surface::measureFrom(QPointF place, double pixels) const
{
    const QPointF unit = viewport.inCells(QPointF(pixels, pixels) * pixelRatio);
    painter.translate(place);
    painter.scale(unit.x(), unit.y());
}

void tintCells(const Surface &surface, const CellSet &cells, const QColor &colour)
{
    if (cells.isEmpty())
        return;
    // A mask with one pixel a cell, or fewer when cells are smaller than pixels.
    const Rect area = surface.visible;
    const int step = std::max(1, static_cast<int>(1 / surface.viewport.scale));
    QImage mask((area.size.width + step - 1) / step, (area.size.height + step - 1) / step,
                QImage::Format_ARGB32_Premultiplied);
    mask.fill(Qt::transparent);
    const QRgb tint = qPremultiply(colour.rgba());
    for (int row = 0; row < mask.height(); ++row) {
        auto *pixels = reinterpret_cast<QRgb *>(mask.scanLine(row));
        const int y = area.top() + row * step;
        for (const Span &span : cells.rows(y, y + 1)) {
            const int left = std::max(span.left - area.left(), 0);
            const int right = std::min(span.right - area.left(), area.size.width);
            if (left < right)
                std::fill(pixels + left / step, pixels + (right - 1) / step + 1, tint);
        }
    }
    surface.painter.drawImage(QRectF(draw::cornerOf(area.origin), mask.size() * step), mask);
}

void outlineCells(const Surface &surface, const CellSet &cells)
{
    strokeEdges(surface, cells, surface.pen(Qt::black, 1), surface.pen(Qt::white, 1, Qt::DashLine));
}

void outlineCells(const Surface &surface, const CellSet &cells, const QColor &colour)
{
    strokeEdges(surface, cells, surface.pen(draw::withAlpha(Qt::black, 0.55), 4),
                surface.pen(colour, 2));
}

void markArea(const Surface &surface, const QRectF &area, const QColor &colour)
{
    surface.painter.setBrush(Qt::NoBrush);
    surface.painter.setPen(surface.pen(draw::withAlpha(Qt::black, 0.55), 4));
    surface.painter.drawRect(area);
    surface.painter.setPen(surface.pen(colour, 2));
    surface.painter.drawRect(area);
}

void markBlock(const Surface &surface, Rect block, const QColor &colour)
{
    markArea(surface, draw::areaOf(block), colour);
}

void markPin(const Surface &surface, Point cell)
{
    QPainter &painter = surface.painter;
    const draw::Saved saved(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    surface.measureFrom(draw::centreOf(cell));
    for (const auto &[colour, grown] :
         {std::pair(QColor(0x10131a), 1.5), std::pair(QColor(0xffc933), 0.0)}) {
        draw::polygon(painter, {{-5 - grown, -9}, {5 + grown, -9}, {0, 2 * grown}}, colour);
        draw::disc(painter, {0, -12}, 6 + grown, colour);
    }
    draw::disc(painter, {0, -12}, 2.2, QColor(0x10131a));
}

void markLine(const Surface &surface, const std::vector<Point> &cells, const QColor &colour)
{
    if (cells.empty())
        return;
    QPolygonF line;
    std::ranges::transform(cells, std::back_inserter(line), qOverload<Point>(draw::centreOf));
    for (const auto &[ink, pixels] : {std::pair(QColor(0x10131a), 4), std::pair(colour, 2)}) {
        surface.painter.setPen(surface.pen(ink, pixels));
        surface.painter.drawPolyline(line);
        for (const QPointF end : {line.first(), line.last()})
            draw::disc(surface.painter, end, surface.cells(2 + pixels / 2.0), ink);
    }
}

void markMirror(const Surface &surface, Size size, Mirror mirror)
{
    const QRectF area = draw::areaOf(Rect{{}, size}.intersected(surface.visible));
    surface.painter.setPen(surface.pen(0x4cc2ff, 1, Qt::DashDotLine));
    if (mirror.leftRight)
        surface.painter.drawLine(
            QLineF(size.width / 2.0, area.top(), size.width / 2.0, area.bottom()));
    if (mirror.topBottom)
        surface.painter.drawLine(
            QLineF(area.left(), size.height / 2.0, area.right(), size.height / 2.0));
}

void markHandle(const Surface &surface, const Handle &handle, double reach, const QColor &accent)
{
    QPainter &painter = surface.painter;
    const draw::Saved saved(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    surface.measureFrom(handle.place, reach / surface.cells(1));
    if (handle.entity) {
        draw::disc(painter, {}, 1, Qt::white);
        draw::disc(painter, {}, 0.72,
                   handle.field && !handle.field->followsRoom ? fieldColour(*handle.field)
                                                              : accent);
        if (handle.adds) {
            draw::stroke(painter, {{-0.45, 0}, {0.45, 0}}, QColor(0x10131a), 0.25);
            draw::stroke(painter, {{0, -0.45}, {0, 0.45}}, QColor(0x10131a), 0.25);
        }
        return;
    }
    painter.rotate(isHorizontal(handle.side) ? 0 : 90);
    // Light on dark, since with Wrap it lies on the level's own tiles, which may be of any colour.
    draw::box(painter, {-0.65, -1.9, 1.3, 3.8}, 0.65, QColor(0x10131a));
    draw::box(painter, {-0.35, -1.6, 0.7, 3.2}, 0.35, Qt::white);
}

void markLabel(const Surface &surface, QPointF place, const QString &text, const QColor &colour)
{
    QPainter &painter = surface.painter;
    const draw::Saved saved(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    surface.measureFrom(place);
    const QRectF plate(QPointF(4, 4), painter.fontMetrics().size(0, text) + QSize(8, 2));
    draw::box(painter, plate, 4, draw::withAlpha(0x10131a, 0.85));
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace tw

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "model/base/limits.h"

namespace tw {

namespace {

void paintArrowHead(QPainter &painter, const QLineF &line, const QColor &colour)
{
    const draw::Saved saved(painter);
    painter.translate(line.p2());
    painter.rotate(-line.angle());
    draw::polygon(painter, {{0.04, 0}, {-0.3, -0.2}, {-0.3, 0.2}}, QColor(0x10131a));
    draw::polygon(painter, {{-0.02, 0}, {-0.26, -0.14}, {-0.26, 0.14}}, colour);
}

void paintWay(QPainter &painter, const QRectF &from, QPolygonF way, const QColor &colour)
{
    if (way.isEmpty() || (way.size() == 1 && from.contains(way.first())))
        return;
    way.prepend(edgeTowards(from, way.first()));
    for (const QPen &pen :
         {draw::hairPen(draw::withAlpha(Qt::black, 0.55), 4), draw::hairPen(colour, 2)}) {
        painter.setPen(pen);
        painter.drawPolyline(way);
    }
    paintArrowHead(painter, {way[way.size() - 2], way.last()}, colour);
}

} // namespace

QPointF edgeTowards(const QRectF &area, QPointF place)
{
    const QPointF away = place - area.center();
    const double steps =
        2 * std::max(std::abs(away.x()) / area.width(), std::abs(away.y()) / area.height());
    return area.center() + away / std::max(1.0, steps);
}

QColor fieldColour(const FieldSpec &spec)
{
    if (spec.holds<EntityId>())
        return 0xff7ad9;
    if (spec.holds<Path>())
        return 0x5fe08a;
    return spec.holds<Position>() ? 0x4cc2ff : 0xffc933;
}

void paintFields(QPainter &painter, const Level &level, const std::set<std::size_t> &emphasised)
{
    const draw::Saved saved(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::map<EntityId, std::size_t> indices = indicesById(level.entities);
    for (std::size_t i = 0; i < level.entities.size(); ++i) {
        const Entity &entity = level.entities[i];
        const QRectF area = draw::areaOf(entity);
        for (const auto &[key, value] : entity.fields) {
            const FieldSpec *spec = level.schema->entityKind(entity.kind)->field(key);
            if (!spec || spec->followsRoom)
                continue;
            painter.setOpacity(emphasised.contains(i) ? 1 : 0.65);
            QPolygonF way;
            if (const auto *point = std::get_if<Position>(&value)) {
                way.append(draw::centreOf(*point));
            } else if (const auto *path = std::get_if<Path>(&value)) {
                std::ranges::transform(*path, std::back_inserter(way),
                                       qOverload<Position>(draw::centreOf));
            } else if (const auto *link = std::get_if<EntityId>(&value);
                       link && indices.contains(*link)) {
                way.append(
                    edgeTowards(draw::areaOf(level.entities[indices.at(*link)]), area.center()));
            } else if (const auto *direction = std::get_if<Direction>(&value)) {
                const QPointF step = draw::cornerOf(offset(*direction));
                paintArrowHead(
                    painter,
                    {area.center(),
                     edgeTowards(area, area.center() + step * limits::cellsPerSide) + step * 0.12},
                    fieldColour(*spec));
            }
            paintWay(painter, area, way, fieldColour(*spec));
        }
    }
}

} // namespace tw

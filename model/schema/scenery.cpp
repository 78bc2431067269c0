#include "model/schema/scenery.h"

#include <QtMath>

namespace tw {

QSizeF cellSizeOf(const Schema &schema)
{
    const Size size = schema.scenery ? schema.scenery->cellSize.value_or(Size{1, 1}) : Size{1, 1};
    return QSize(size.width, size.height);
}

double cellAspectOf(const Schema &schema)
{
    const QSizeF size = cellSizeOf(schema);
    return size.height() / size.width();
}

const Backdrop *backdropOf(const Schema &schema, const Fields &properties)
{
    if (!schema.scenery)
        return nullptr;
    const auto holds = [&](const auto &wanted) {
        const auto found = properties.find(wanted.first);
        return found != properties.end() && found->second == wanted.second;
    };
    for (const Backdrop &backdrop : schema.scenery->backdrops) {
        if (std::ranges::all_of(backdrop.condition, holds))
            return &backdrop;
    }
    return nullptr;
}

int overhangOf(const Schema &schema)
{
    return schema.scenery ? schema.scenery->overhang : 0;
}

int overhangOf(const TileFigure &figure, QSizeF cellSize)
{
    QRectF all({}, cellSize);
    for (const FigurePart &part : figure.parts)
        all |= part.extentIn(cellSize);
    return qCeil(
        std::max(std::max(-all.left(), all.right() - cellSize.width()) / cellSize.width(),
                 std::max(-all.top(), all.bottom() - cellSize.height()) / cellSize.height()));
}

} // namespace tw

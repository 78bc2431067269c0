#include "editor/convert/sourcepictures.h"

#include "editor/art/pictures.h"
#include "io/image/sprites.h"
#include "model/base/overloaded.h"

namespace tw {
namespace {

QImage plainSquare(const QColor &colour, int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(colour);
    return image;
}

QImage flippedImage(QImage image, Flips flips)
{
    if (has(flips, Flips::Diagonal))
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    return image.mirrored(has(flips, Flips::Horizontal), has(flips, Flips::Vertical));
}

} // namespace

QImage pictureOf(const LegendEntry &thing, const Level *level, int side)
{
    const Look look;
    return std::visit(
        Overloaded{
            [&](std::monostate) { return plainSquare(Qt::transparent, side); },
            [&](Cell cell) {
                return renderSubject({*level, look}, TileRef{thing.grid, cell}, side);
            },
            [&](const Entity &entity) { return renderSubject({*level, look}, entity, side); },
            [&](Pixel pixel) { return plainSquare(toColour(pixel), side); },
            [&](const Sprite &sprite) {
                const QImage image = imageOf(sprite);
                return image.isNull() ? plainSquare(Qt::gray, side)
                                      : image.scaled(side, side, Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation);
            }},
        thing.appearance);
}

QImage pictureOf(const LayeredMap &map, QSize room)
{
    // A large map is sampled, one cell in every `step`.
    const Size size = map.size();
    const int step = std::max({1, size.width / room.width(), size.height / room.height()});
    const int side =
        std::clamp(std::min(room.width() / size.width, room.height() / size.height), 1, 32);
    QImage image(QSize((size.width + step - 1) / step, (size.height + step - 1) / step) * side,
                 QImage::Format_RGB32);
    image.fill(0x14161c);
    QPainter painter(&image);
    std::map<Cell, QImage> drawn;
    const auto put = [&](Point at, Cell cell) {
        if (cell == Cell{} || !size.contains(at))
            return;
        QImage &tile = drawn[cell];
        if (tile.isNull())
            tile = flippedImage(pictureOf(map.things()[FlatMap::thingIn(cell)], nullptr, side),
                                flipsIn(bitsOf(cell)));
        painter.drawImage(at.x / step * side, at.y / step * side, tile);
    };
    for (const MapLayer &layer : map.layers()) {
        if (!layer.isVisible)
            continue;
        painter.setOpacity(layer.isFaint ? 0.4 : 1);
        layer.forEachRow([&](Point start, std::span<const Cell> cells) {
            for (int i = 0; start.y % step == 0 && i < std::ssize(cells); i += step)
                put(start + Point{i, 0}, cells[i]);
        });
        for (const MapObject &object : layer.objects)
            put(object.placed.at, FlatMap::cellFor(object.placed.thing, object.placed.flips));
    }
    painter.end();
    return image;
}

} // namespace tw

#include "editor/convert/sourcepictures.h"

#include "editor/art/describedart.h"
#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "io/disk/disksource.h"
#include "io/image/picture.h"
#include "model/base/overloaded.h"

#include <QImageReader>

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

QImage EntryPainter::picture(const LegendEntry &thing, const Level *level, int side)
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
                const QImage image = described::spriteImage(sprite);
                return image.isNull() ? plainSquare(Qt::gray, side)
                                      : image.scaled(side, side, Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation);
            }},
        thing.appearance);
}

QImage EntryPainter::picture(const Source &source, QSize room)
{
    if (source.pixels)
        return toImage(*source.pixels);
    if (source.level)
        return renderThumbnail({*source.level, Look()}, GridIndex::Main, room);

    // A large map is sampled, one cell in every `step`.
    const Size size = source.cells.size();
    const int step = std::max({1, size.width / room.width(), size.height / room.height()});
    const int side =
        std::clamp(std::min(room.width() / size.width, room.height() / size.height), 1, 32);
    QImage image(QSize((size.width + step - 1) / step, (size.height + step - 1) / step) * side,
                 QImage::Format_RGB32);
    image.fill(0x14161c);
    QPainter painter(&image);
    std::map<Cell, QImage> drawn;
    const auto put = [&](const Placed &placed) {
        QImage &tile = drawn[Source::cellFor(placed.thing, placed.flips)];
        if (tile.isNull())
            tile = flippedImage(picture(source.things[placed.thing], nullptr, side), placed.flips);
        painter.drawImage(placed.at.x / step * side, placed.at.y / step * side, tile);
    };
    for (int y = 0; y < size.height; y += step) {
        for (int x = 0; x < size.width; x += step)
            put(source.placedAt({x, y}));
    }
    for (const Placed &object : source.objects) {
        if (source.cells.contains(object.at))
            put(object);
    }
    painter.end();
    return image;
}

Result<Grid> readAnyPicture(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    if (looksLikePng(*bytes) || looksLikeBmp(*bytes)) {
        const Result<Picture> picture = readPicture(*bytes);
        return picture ? Result<Grid>(picture->pixels) : picture.error().in(path);
    }
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); size.isValid()) {
        if (const Status allowed = requireLevelSize(size.width(), size.height()); !allowed)
            return allowed.error().in(path);
    }
    const QImage image = reader.read();
    return image.isNull() ? Result<Grid>(Error{.file = path, .cause = reader.errorString()})
                          : toPixels(image);
}

} // namespace tw

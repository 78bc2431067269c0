#include "io/described/picturelevel.h"

#include "io/image/picture.h"

namespace tw::described {

namespace {

/// A layer of the alpha channel holds the alpha, where a cell holds what that lacks of 255.
int channelFlip(TileParameter::Channel channel)
{
    return channel == TileParameter::Channel::Transparency ? 255 : 0;
}

} // namespace

Grid channelOf(const Grid &pixels, TileParameter::Channel channel)
{
    const TileParameter field{.channel = channel};
    Grid layer(pixels.size());
    pixels.forEachRun([&](Point start, int length, Cell cell) {
        layer.fillRow(start, length, cellOfNumber(field.valueIn(cell) ^ channelFlip(channel)));
    });
    return layer;
}

Result<Level> levelOfPicture(const DescribedGame &game, const QByteArray &bytes)
{
    const Result<Picture> picture = readPicture(bytes);
    if (!picture)
        return picture.error();
    Level level = game.emptyLevel();
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        const std::optional<TileParameter::Channel> channel = game.layout().layers[i].channel;
        level.grids[i] = channel ? channelOf(picture->pixels, *channel) : picture->pixels;
    }
    return level;
}

namespace {

/// Channels that are no layer come from `under`, which may be empty.
Grid pixelsOfLevel(const DescribedGame &game, const Level &level, const Grid &under)
{
    if (!game.layout().layers.front().channel)
        return level.grid();
    Grid pixels(level.size());
    std::vector<Cell> row(pixels.width());
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x)
            row[x] = under.contains({x, y}) ? under.at({x, y}) : Cell{};
        for (std::size_t i = 0; i < level.grids.size(); ++i) {
            const TileParameter field{.channel = *game.layout().layers[i].channel};
            for (int x = 0; x < pixels.width(); ++x)
                row[x] =
                    field.put(row[x], static_cast<int>(bitsOf(level.grids[i].at({x, y})) & 0xffU)
                                          ^ channelFlip(field.channel));
        }
        pixels.writeRow({0, y}, row);
    }
    return pixels;
}

} // namespace

Grid storedPixels(const DescribedGame &game, const Level &level)
{
    const bool hasOriginal =
        game.layout().layers.front().channel && level.origin && !level.origin->files.empty();
    const Result<QByteArray> bytes =
        hasOriginal ? level.origin->files.begin()->second.read() : Error();
    const Result<Picture> original = bytes ? readPicture(*bytes) : bytes.error();
    return pixelsOfLevel(game, level, original ? original->pixels : Grid());
}

Result<QByteArray> pictureOfLevel(const DescribedGame &game, const Level &level,
                                  const QByteArray &original, const QString &fileName)
{
    const Result<Picture> before = readPicture(original);
    const Grid pixels = pixelsOfLevel(game, level, before ? before->pixels : Grid());
    if (before && before->pixels == pixels)
        return original;
    if (before ? looksLikeBmp(original) : fileName.endsWith(".bmp", Qt::CaseInsensitive))
        return writeBmp(pixels);
    return before ? patchPng(original, before->pixels, pixels) : writePng(pixels);
}

} // namespace tw::described

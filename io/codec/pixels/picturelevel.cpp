#include "io/codec/pixels/picturelevel.h"

#include "io/image/pictureform.h"
#include "io/image/pngchunks.h"

namespace tw::described {

namespace {

/// A layer of the alpha channel holds the alpha, where a cell holds what that lacks of 255.
int channelFlip(Channel channel)
{
    return channel == Channel::Transparency ? 255 : 0;
}

} // namespace

Grid channelOf(const Grid &pixels, Channel channel)
{
    const FieldSpec field{.channel = channel};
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
        const std::optional<Channel> channel = game.layout().layers[i].channel;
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
            const FieldSpec field{.channel = *game.layout().layers[i].channel};
            for (int x = 0; x < pixels.width(); ++x)
                row[x] =
                    field.put(row[x], static_cast<int>(bitsOf(level.grids[i].at({x, y})) & 0xffU)
                                          ^ channelFlip(field.channel));
        }
        pixels.writeRow({0, y}, row);
    }
    return pixels;
}

/// The file's pixels where the level's cells are now; empty if that is not known.
Grid pixelsUnder(const PictureForm &form, const std::optional<FilePlaces> &places)
{
    return places ? rearranged(form.picture().pixels, *places) : Grid();
}

/// A transparent pixel has a colour too, often magenta. Those that are painted take the picture's.
Grid withClearColourOf(const Grid &model, const GridSpec &spec, Grid pixels)
{
    constexpr Cell painted = cellOf({.alpha = 0});
    std::optional<Cell> own;
    model.forEachRun([&](Point, int, Cell cell) {
        if (pixelOf(cell).alpha == 0 && (!own || cell == painted))
            own = cell;
    });
    if (!own || own == painted || spec.coding != CellCoding::Pixel
        || spec.tileOf(*own) != spec.tileOf(painted))
        return pixels;
    Grid(pixels).forEachRun([&](Point start, int length, Cell cell) {
        if (cell == painted)
            pixels.fillRow(start, length, *own);
    });
    return pixels;
}

} // namespace

Grid storedPixels(const DescribedGame &game, const Level &level)
{
    if (!game.layout().layers.front().channel || !level.origin || level.origin->files.empty())
        return pixelsOfLevel(game, level, {});
    const Result<QByteArray> bytes = level.origin->files.begin()->second.read();
    const Result<PictureForm> form = PictureForm::of(bytes ? *bytes : QByteArray());
    return pixelsOfLevel(game, level, form ? pixelsUnder(*form, form->placesOf(level)) : Grid());
}

Result<QByteArray> pictureOfLevel(const DescribedGame &game, const Level &level,
                                  const QByteArray &original, const QByteArray &neighbour,
                                  const QString &fileName)
{
    const Result<PictureForm> form =
        PictureForm::of(original.isEmpty() ? withoutPngRemarks(neighbour) : original);
    if (!form) {
        const Grid pixels = pixelsOfLevel(game, level, {});
        return fileName.endsWith(".bmp", Qt::CaseInsensitive) ? writeBmp(pixels) : writePng(pixels);
    }
    const std::optional<FilePlaces> places =
        original.isEmpty() ? std::nullopt : form->placesOf(level);
    const Grid pixels = pixelsOfLevel(game, level, pixelsUnder(*form, places));
    return form->fileFor(withClearColourOf(form->picture().pixels, game.grid(), pixels),
                         places ? &*places : nullptr);
}

} // namespace tw::described

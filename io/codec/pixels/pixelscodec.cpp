#include "io/codec/pixels/pixelscodec.h"

#include "io/image/pictureform.h"
#include "io/image/pngchunks.h"
#include "model/base/limits.h"
#include "model/game/game.h"

namespace tw {

namespace {

/// A layer of the alpha channel holds the alpha, where a cell holds what that lacks of 255.
int channelFlip(Channel channel)
{
    return channel == Channel::Transparency ? 255 : 0;
}

/// Channels that are no layer come from `under`, which may be empty.
Grid pixelsOfLevel(const LayerChannels &channels, const Level &level, const Grid &under)
{
    if (channels.empty())
        return level.grid();
    Grid pixels(level.size());
    std::vector<Cell> row(pixels.width());
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x)
            row[x] = under.contains({x, y}) ? under.at({x, y}) : Cell{};
        for (std::size_t i = 0; i < level.grids.size(); ++i) {
            const FieldSpec field{.channel = channels[i]};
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
    if (!own || own == painted || spec.tileOf(*own) != spec.tileOf(painted))
        return pixels;
    pixels.replaceEach([&](Cell cell) { return cell == painted ? *own : cell; });
    return pixels;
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

Grid storedPixels(const LayerChannels &channels, const Level &level)
{
    if (channels.empty() || !level.origin || level.origin->files.empty())
        return pixelsOfLevel(channels, level, {});
    const Result<PictureForm> form = PictureForm::of(ownFileIn(level.origin->files)->second);
    return pixelsOfLevel(channels, level,
                         form ? pixelsUnder(*form, form->placesOf(level)) : Grid());
}

PixelsCodec::PixelsCodec(const Game &game, LayerChannels channels)
    : Codec(game, limits::fileBytes), m_channels(std::move(channels))
{}

Result<Level> PixelsCodec::read(const FileSet &files) const
{
    const Result<PictureForm> form = PictureForm::of(ownFileIn(files)->second);
    if (!form)
        return form.error();
    Level level = levelOf(form->picture().pixels);
    level.origin =
        std::make_shared<const Origin>(Origin{.files = files, .own = FilePlaces(level.size())});
    return level;
}

Result<Codec::Encoded> PixelsCodec::encode(Level &level, const Destination &to) const
{
    const Blob original = originalOf(level);
    const bool isNew = original.size() == 0;
    const Result<QByteArray> model =
        (isNew ? to.neighbour().value_or(NamedFile()).second : original).read();
    if (!model)
        return model.error();
    const Result<PictureForm> form = PictureForm::of(isNew ? withoutPngRemarks(*model) : *model);
    const std::optional<FilePlaces> places = form && !isNew ? form->placesOf(level) : std::nullopt;
    if (form && m_channels.empty())
        level.grid() =
            withClearColourOf(form->picture().pixels, level.schema->grid(), level.grid());
    const Grid pixels =
        pixelsOfLevel(m_channels, level, form ? pixelsUnder(*form, places) : Grid());
    const Result<QByteArray> bytes = form ? form->fileFor(pixels, places ? &*places : nullptr)
                                     : to.fileName.endsWith(".bmp", Qt::CaseInsensitive)
                                         ? writeBmp(pixels)
                                         : writePng(pixels);
    if (!bytes)
        return bytes.error();
    Encoded encoded{withOriginal(level, to, Blob(*bytes))};
    if (form && *bytes == *model)
        encoded.reading = levelOf(form->picture().pixels);
    return encoded;
}

Level PixelsCodec::levelOf(const Grid &pixels) const
{
    Level level = game().emptyLevel();
    for (std::size_t i = 0; i < level.grids.size(); ++i)
        level.grids[i] = m_channels.empty() ? pixels : channelOf(pixels, m_channels[i]);
    return level;
}

} // namespace tw

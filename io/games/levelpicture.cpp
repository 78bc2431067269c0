#include "io/games/levelpicture.h"

#include "io/codec/pixels/pixelscodec.h"
#include "io/games/games.h"
#include "io/image/pictureform.h"
#include "io/layout/filelayout.h"
#include "model/base/tr.h"

namespace tw {
namespace {

bool isKeptAsPicture(const Game &game)
{
    const Codec *codec = gameFilesOf(game).codec;
    return codec && codec->isPicture();
}

/// The picture among the files of a level's origin.
struct OwnPicture
{
    QString name;
    PictureForm form;

    static Result<OwnPicture> of(const Level &level)
    {
        for (const auto &[name, file] :
             level.origin &&isKeptAsPicture(*level.game) ? level.origin->files : FileSet()) {
            const Result<QByteArray> bytes = file.read();
            if (!bytes || (!looksLikePng(*bytes) && !looksLikeBmp(*bytes)))
                continue;
            const Result<PictureForm> form = PictureForm::of(*bytes);
            if (!form)
                return form.error();
            return OwnPicture{name, *form};
        }
        return Error{.cause = Tr::tr("This level is not kept as a picture.")};
    }

    Status replaceIn(Level &level, const Result<QByteArray> &bytes) const
    {
        if (!bytes)
            return bytes.error();
        changeOrigin(level.origin, [&](Origin &origin) { origin.files[name] = Blob(*bytes); });
        return Done{};
    }
};

template<typename Combine>
Grid combined(const Grid &first, const Grid &second, Combine combine)
{
    Grid result(first.size());
    std::vector<Cell> row(result.width());
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x)
            row[x] = combine(first.at({x, y}), second.at({x, y}));
        result.writeRow({0, y}, row);
    }
    return result;
}

/// How one cell holds both the channels that are no layer and a hidden sample. Beside such channels
/// the sample has the byte of a layer, and one that needs more than 7 bits can only be compared.
class UnshownBits
{
public:
    explicit UnshownBits(const Game &game)
    {
        for (const Channel channel : gameFilesOf(game).channels) {
            m_shown = m_spare ? m_shown : 0;
            m_spare = FieldSpec{.channel = channel};
            m_shown = bitsOf(m_spare->put(Cell{m_shown}, 255));
        }
    }

    Cell packed(Cell pixel, Cell hidden) const
    {
        if (!m_spare)
            return hidden;
        const std::uint32_t bits = bitsOf(hidden);
        return m_spare->put(Cell{bitsOf(pixel) & ~m_shown},
                            static_cast<int>(bits < inexact ? bits : inexact + bits % 127));
    }
    Cell hiddenIn(Cell value) const
    {
        return m_spare ? cellOfNumber(m_spare->valueIn(value)) : value;
    }
    bool isExact(Cell value) const { return !m_spare || bitsOf(hiddenIn(value)) < inexact; }
    Cell withChannelsOf(Cell value, Cell pixel) const
    {
        return Cell{(bitsOf(pixel) & m_shown) | (bitsOf(value) & ~m_shown)};
    }

private:
    static constexpr std::uint32_t inexact = 128;

    std::uint32_t m_shown = ~0U;
    std::optional<FieldSpec> m_spare;
};

Grid pixelsToStore(const Level &level)
{
    return storedPixels(gameFilesOf(*level.game).channels, level);
}

Alpha alphaFor(const Level &level)
{
    const GridSpec &grid = level.schema->grid();
    const bool hasClearTile = grid.coding == CellCoding::Pixel
                              && std::ranges::any_of(grid.tiles, [](const TileKind &tile) {
                                     return tile.cell != opaque(tile.cell);
                                 });
    return hasClearTile || hasTransparency(pixelsToStore(level)) ? Alpha::Always : Alpha::IfNeeded;
}

/// A new level, as read from the picture that it would be modelled on.
Level withFormOf(const NamedFile &neighbour, Level level)
{
    if (const Result<PictureForm> form = PictureForm::of(neighbour.second)) {
        const FilePlaces nowhere = FilePlaces(form->picture().pixels.size())
                                       .withRows(LineSources(level.size().height))
                                       .withColumns(LineSources(level.size().width));
        level.origin = std::make_shared<const Origin>(Origin{.files = {neighbour}, .own = nowhere});
    }
    return level;
}

} // namespace

std::optional<Grid> joinedChannels(const Level &level)
{
    return gameFilesOf(*level.game).channels.empty() ? std::nullopt
                                                     : std::optional(pixelsToStore(level));
}

std::vector<Cell> channelsOfPixel(const Game &game, Cell pixel)
{
    std::vector<Cell> cells;
    for (const Channel channel : gameFilesOf(game).channels)
        cells.push_back(channelOf(Grid({1, 1}, pixel), channel).at({}));
    return cells;
}

Result<Level> inFullColour(Level level)
{
    const Result<OwnPicture> own = OwnPicture::of(level);
    if (!own)
        return own.error();
    if (const Status replaced = own->replaceIn(level, own->form.inFullColour(alphaFor(level)));
        !replaced)
        return replaced.error();
    return level;
}

std::map<Slot, Level> outgrownLevels(const Bank &bank)
{
    const NeighbourFiles neighbours(bank);
    std::map<Slot, Level> outgrown;
    for (const auto &[slot, ref] : bank.levels) {
        if (ref.untouchedFiles() || !isKeptAsPicture(ref.game()))
            continue;
        const Codec &codec = *gameFilesOf(ref.game()).codec;
        const Destination to{.isInPlace = true,
                             .neighbour = [&, &own = ref] { return neighbours.of(own); }};
        const Result<Level> level = ref.load();
        if (!level || codec.write(*level, to))
            continue;
        const Result<Level> wider = inFullColour(
            storedFileOf(ref) ? *level : withFormOf(to.neighbour().value_or(NamedFile()), *level));
        if (wider && codec.write(*wider, to))
            outgrown.emplace(slot, *wider);
    }
    return outgrown;
}

Grid unshownValues(const Level &level)
{
    const Result<OwnPicture> own = OwnPicture::of(level);
    const std::optional<FilePlaces> places = own ? own->form.placesOf(level) : std::nullopt;
    if (!places)
        return {};
    const Result<Grid> hidden = own->form.hiddenSamples();
    if (!hidden)
        return {};
    const UnshownBits bits(*level.game);
    const Grid values = combined(own->form.picture().pixels, *hidden,
                                 [&](Cell pixel, Cell rest) { return bits.packed(pixel, rest); });
    return values == Grid(values.size()) ? Grid() : rearranged(values, *places);
}

Status storeUnshownValues(Level &level, const Grid &values)
{
    const Result<OwnPicture> own = OwnPicture::of(level);
    if (!own)
        return own.error();
    const UnshownBits bits(*level.game);
    bool isExact = true;
    const Grid hidden = combined(values, values, [&](Cell value, Cell) {
        isExact = isExact && bits.isExact(value);
        return bits.hiddenIn(value);
    });
    if (!isExact)
        return Error{.cause = Tr::tr("The picture would not read back as it is.")};
    const Grid pixels = combined(pixelsToStore(level), values, [&](Cell pixel, Cell value) {
        return bits.withChannelsOf(value, pixel);
    });
    Status replaced = own->replaceIn(level, own->form.fileWithHidden(pixels, hidden));
    if (replaced)
        followPlaces(level);
    return replaced;
}

FileSet settledOriginFiles(const Level &level)
{
    FileSet files = level.origin ? level.origin->files : FileSet();
    const std::optional<FilePlaces> places = ownDataOf<FilePlaces>(level.origin);
    if (!places || *places == FilePlaces(places->fileSize()))
        return files;
    if (const Result<OwnPicture> own = OwnPicture::of(level)) {
        if (const Result<QByteArray> bytes = own->form.rearranged(*places))
            files[own->name] = Blob(*bytes);
    }
    return files;
}

void followPlaces(Level &level)
{
    if (level.origin && isKeptAsPicture(*level.game))
        changeOrigin(level.origin, [&](Origin &origin) { origin.own = FilePlaces(level.size()); });
}

} // namespace tw

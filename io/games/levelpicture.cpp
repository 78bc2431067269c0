#include "io/games/levelpicture.h"

#include "io/codec/pixels/picturelevel.h"
#include "io/formats/snakepp/levelfiles.h"
#include "io/image/pictureform.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

namespace tw {
namespace {

struct PictureFile
{
    QString name;
    QByteArray bytes;
};

bool isKeptAsPicture(const Game &game)
{
    const described::DescribedGame *own = described::asDescribed(game);
    return own ? own->layout().coding == CellCoding::Pixel : &game == &catalogue().pictureGame();
}

std::optional<PictureFile> pictureAmong(const FileSet &files)
{
    for (const auto &[name, file] : files) {
        const Result<QByteArray> bytes = file.read();
        if (bytes && (looksLikePng(*bytes) || looksLikeBmp(*bytes)))
            return PictureFile{name, *bytes};
    }
    return {};
}

std::optional<PictureFile> pictureFileOf(const Level &level)
{
    return level.origin && isKeptAsPicture(*level.game) ? pictureAmong(level.origin->files)
                                                        : std::nullopt;
}

Error notAPicture()
{
    return {.cause = Tr::tr("This level is not kept as a picture.")};
}

void replacePicture(Level &level, const PictureFile &file)
{
    Origin origin = *level.origin;
    origin.files[file.name] = Blob(file.bytes);
    level.origin = std::make_shared<const Origin>(std::move(origin));
}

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
        const described::DescribedGame *own = described::asDescribed(game);
        if (!own || !own->layout().layers.front().channel)
            return;
        m_shown = 0;
        for (const described::LayerLayout &layer : own->layout().layers) {
            m_spare = FieldSpec{.channel = *layer.channel};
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
    const described::DescribedGame *game = described::asDescribed(*level.game);
    return game ? described::storedPixels(*game, level) : level.grid();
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

Result<QByteArray> pictureToSave(const Level &level, const PictureFile &file)
{
    if (const described::DescribedGame *game = described::asDescribed(*level.game))
        return described::pictureOfLevel(*game, level, file.bytes, {}, file.name);
    const Result<FileSet> files = snakepp::writeLevel(level, snakepp::Keeping::Form);
    if (!files)
        return files.error();
    return files->at(file.name).read();
}

/// That of the nearest level before the slot that has one, or else after it.
std::optional<PictureFile> neighbouringPicture(const Bank &bank, Slot slot)
{
    std::vector<Slot> others = bank.filledSlots();
    std::reverse(others.begin(), std::ranges::find(others, slot));
    for (const Slot other : others) {
        const Result<Level> level = bank.find(other)->load();
        if (const std::optional<PictureFile> file = level ? pictureFileOf(*level) : std::nullopt)
            return file;
    }
    return {};
}

/// A new level of a described game, as read from the picture that it would be modelled on.
Level withNeighboursForm(Level level, const Bank &bank, Slot slot)
{
    const std::optional<PictureFile> file =
        described::asDescribed(*level.game) ? neighbouringPicture(bank, slot) : std::nullopt;
    if (!file)
        return level;
    const Result<PictureForm> form = PictureForm::of(file->bytes);
    if (!form)
        return level;
    const FilePlaces nowhere = FilePlaces(form->picture().pixels.size())
                                   .withRows(LineSources(level.size().height))
                                   .withColumns(LineSources(level.size().width));
    level.origin = std::make_shared<const Origin>(
        Origin{.files = {{file->name, Blob(file->bytes)}},
               .places = std::make_shared<const FilePlaces>(nowhere)});
    return level;
}

} // namespace

std::optional<Grid> joinedChannels(const Level &level)
{
    return channelsOfPixel(*level.game, {}).empty() ? std::nullopt
                                                    : std::optional(pixelsToStore(level));
}

std::vector<Cell> channelsOfPixel(const Game &game, Cell pixel)
{
    std::vector<Cell> cells;
    const described::DescribedGame *own = described::asDescribed(game);
    if (!own || !own->layout().layers.front().channel)
        return cells;
    for (const described::LayerLayout &layer : own->layout().layers)
        cells.push_back(described::channelOf(Grid({1, 1}, pixel), *layer.channel).at({}));
    return cells;
}

Result<Level> inFullColour(Level level)
{
    const std::optional<PictureFile> file = pictureFileOf(level);
    if (!file)
        return notAPicture();
    const Result<PictureForm> form = PictureForm::of(file->bytes);
    if (!form)
        return form.error();
    const Result<QByteArray> bytes = form->inFullColour(alphaFor(level));
    if (!bytes)
        return bytes.error();
    replacePicture(level, {file->name, *bytes});
    return level;
}

std::map<Slot, Level> outgrownLevels(const Bank &bank)
{
    std::map<Slot, Level> outgrown;
    for (const auto &[slot, ref] : bank.levels) {
        if (ref.untouchedFiles() || !isKeptAsPicture(ref.game()))
            continue;
        const Result<Level> own = ref.load();
        if (!own)
            continue;
        const Level level = pictureFileOf(*own) ? *own : withNeighboursForm(*own, bank, slot);
        const std::optional<PictureFile> file = pictureFileOf(level);
        if (!file || pictureToSave(level, *file))
            continue;
        if (const Result<Level> wider = inFullColour(level);
            wider && pictureToSave(*wider, *pictureFileOf(*wider)))
            outgrown.emplace(slot, *wider);
    }
    return outgrown;
}

Grid unshownValues(const Level &level)
{
    const Result<PictureForm> form =
        PictureForm::of(pictureFileOf(level).value_or(PictureFile()).bytes);
    const std::optional<FilePlaces> places = form ? form->placesOf(level) : std::nullopt;
    if (!places)
        return {};
    const Result<Grid> hidden = form->hiddenSamples();
    if (!hidden)
        return {};
    const UnshownBits bits(*level.game);
    const Grid values = combined(form->picture().pixels, *hidden,
                                 [&](Cell pixel, Cell rest) { return bits.packed(pixel, rest); });
    return values == Grid(values.size()) ? Grid() : rearranged(values, *places);
}

Status storeUnshownValues(Level &level, const Grid &values)
{
    const std::optional<PictureFile> file = pictureFileOf(level);
    if (!file)
        return notAPicture();
    const Result<PictureForm> form = PictureForm::of(file->bytes);
    if (!form)
        return form.error();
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
    const Result<QByteArray> bytes = form->fileWithHidden(pixels, hidden);
    if (!bytes)
        return bytes.error();
    replacePicture(level, {file->name, *bytes});
    followPlaces(level);
    return Done{};
}

FileSet settledOriginFiles(const Level &level)
{
    FileSet files = level.origin ? level.origin->files : FileSet();
    const FilePlaces *places = level.origin ? level.origin->places.get() : nullptr;
    const std::optional<PictureFile> file =
        places && *places != FilePlaces(places->fileSize()) ? pictureFileOf(level) : std::nullopt;
    if (!file)
        return files;
    if (const Result<PictureForm> form = PictureForm::of(file->bytes)) {
        if (const Result<QByteArray> bytes = form->rearranged(*places))
            files[file->name] = Blob(*bytes);
    }
    return files;
}

void followPlaces(Level &level)
{
    if (!level.origin || !isKeptAsPicture(*level.game))
        return;
    Origin origin = *level.origin;
    origin.places = std::make_shared<const FilePlaces>(level.size());
    level.origin = std::make_shared<const Origin>(std::move(origin));
}

} // namespace tw

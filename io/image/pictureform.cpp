#include "io/image/pictureform.h"

#include "io/image/storedpicture.h"
#include "model/base/advice.h"
#include "model/base/memo.h"
#include "model/base/tr.h"

#include <unordered_map>
#include <unordered_set>

namespace tw {
namespace {

using SamplesByColour = std::unordered_map<Cell, StoredPixel>;

Result<std::unique_ptr<StoredPicture>> storedPicture(const QByteArray &bytes,
                                                     const Picture &picture)
{
    return looksLikeBmp(bytes) ? storedBmp(bytes) : storedPng(bytes, picture.pixels);
}

/// Where in `before` the pixel at `at` comes from, if it still has that colour.
std::optional<Point> unchangedPlace(const Grid &before, const FilePlaces *places, Point at,
                                    Cell colour)
{
    const std::optional<Point> place = places ? places->at(at) : std::nullopt;
    return place && before.at(*place) == colour ? place : std::nullopt;
}

/// In the order in which they come.
std::vector<Cell> paintedColours(const Grid &before, const Grid &pixels, const FilePlaces *places)
{
    std::vector<Cell> colours;
    std::unordered_set<Cell> seen;
    pixels.forEachRun([&](Point at, int length, Cell colour) {
        const int end = at.x + length;
        while (at.x < end && unchangedPlace(before, places, at, colour))
            ++at.x;
        if (at.x < end && seen.insert(colour).second)
            colours.push_back(colour);
    });
    return colours;
}

/// Where several samples give one colour, the picture's commonest is likeliest to be meant.
SamplesByColour usualSamples(const StoredPicture &stored, const Grid &before,
                             const std::vector<Cell> &colours)
{
    std::unordered_map<Cell, std::map<StoredPixel, std::int64_t>> counts;
    for (const Cell colour : colours)
        counts.try_emplace(colour);
    before.forEachRun([&](Point at, int length, Cell colour) {
        const auto count = counts.find(colour);
        for (const int end = at.x + length; count != counts.end() && at.x < end; ++at.x)
            ++count->second[stored.at(at)];
    });
    SamplesByColour samples;
    for (const auto &[colour, count] : counts) {
        if (!count.empty())
            samples[colour] = std::ranges::max_element(count, {}, [](const auto &each) {
                                  return each.second;
                              })->first;
    }
    return samples;
}

Error colourDoesNotFit(Cell colour)
{
    const Pixel pixel = pixelOf(colour);
    const QString digits = QString("%1").arg(bitsOf(opaque(colour)), 6, 16, QChar(u'0'));
    const QString name =
        pixel.alpha == 255 ? digits : digits + QString("%1").arg(pixel.alpha, 2, 16, QChar(u'0'));
    return {
        .cause =
            Tr::tr("The picture's palette or depth has no room for the colour %1.").arg(name) + u' '
            + advice(
                Tr::tr("File > Save offers to store the level in full colour."),
                Tr::tr("If the game can read a picture in full colour, store the level so with: "
                       "tilewright edit PATH --level N full-colour"))};
}

} // namespace

PictureForm::PictureForm(QByteArray bytes, Picture picture)
    : m_bytes(std::move(bytes)), m_picture(std::move(picture))
{}

Result<PictureForm> PictureForm::of(const QByteArray &bytes)
{
    const Result<Picture> picture = readPicture(bytes);
    if (!picture)
        return picture.error();
    return PictureForm(bytes, *picture);
}

Result<PictureForm> PictureForm::of(const Blob &file)
{
    const Result<QByteArray> bytes = file.read();
    if (!bytes)
        return bytes.error();
    return of(*bytes);
}

std::optional<FilePlaces> PictureForm::placesOf(const Level &level) const
{
    const Size size = m_picture.pixels.size();
    std::optional<FilePlaces> known = ownDataOf<FilePlaces>(level.origin);
    if (known && known->fileSize() == size && known->size() == level.size())
        return known;
    return level.size() == size ? std::optional(FilePlaces(size)) : std::nullopt;
}

Result<QByteArray> PictureForm::fileFor(const Grid &pixels, const FilePlaces *places) const
{
    const Grid &before = m_picture.pixels;
    if (places && *places == FilePlaces(before.size()) && pixels == before)
        return m_bytes;
    const Result<std::unique_ptr<StoredPicture>> opened = storedPicture(m_bytes, m_picture);
    if (!opened)
        return opened.error();
    StoredPicture &stored = **opened;
    const std::vector<Cell> colours = paintedColours(before, pixels, places);
    SamplesByColour samples = usualSamples(stored, before, colours);
    for (const Cell colour : colours) {
        const std::optional<StoredPixel> sample =
            samples.contains(colour) ? samples.at(colour) : stored.sampleFor(colour);
        if (!sample)
            return colourDoesNotFit(colour);
        samples[colour] = *sample;
    }
    bool isSame = pixels.size() == before.size();
    Memo sampleOf([&](std::uint32_t bits) { return samples.at(Cell{bits}); });
    Result<QByteArray> bytes =
        stored.fileWith(pixels.size(), [&](int y, std::span<StoredPixel> row) {
            for (Point at{0, y}; at.x < pixels.width(); ++at.x) {
                const Cell colour = pixels.at(at);
                const std::optional<Point> place = unchangedPlace(before, places, at, colour);
                row[at.x] = place ? stored.at(*place) : sampleOf(bitsOf(colour));
                isSame = isSame && row[at.x] == stored.at(at);
            }
        });
    if (bytes && isSame)
        return m_bytes;
    return bytes;
}

Result<QByteArray> PictureForm::rearranged(const FilePlaces &places) const
{
    if (places.fileSize() != m_picture.pixels.size())
        return m_bytes;
    return fileFor(tw::rearranged(m_picture.pixels, places, m_picture.pixels.at({})), &places);
}

Result<QByteArray> PictureForm::inFullColour(Alpha alpha) const
{
    return looksLikeBmp(m_bytes) ? writeBmp(m_picture.pixels, alpha)
                                 : fullColourPng(m_bytes, m_picture.pixels, alpha);
}

Result<Grid> PictureForm::hiddenSamples() const
{
    const Result<std::unique_ptr<StoredPicture>> stored = storedPicture(m_bytes, m_picture);
    if (!stored)
        return stored.error();
    Grid hidden(m_picture.pixels.size());
    SamplesByColour plain;
    m_picture.pixels.forEachRun([&](Point at, int length, Cell colour) {
        if (!plain.contains(colour))
            plain[colour] = (*stored)->sampleFor(colour).value_or(StoredPixel{});
        const StoredPixel usual = plain.at(colour);
        for (const int end = at.x + length; at.x < end; ++at.x) {
            if (const StoredPixel own = (*stored)->at(at); own != usual)
                hidden.set(at, Cell{(*stored)->differenceOf(own, usual)});
        }
    });
    return hidden;
}

Result<QByteArray> PictureForm::fileWithHidden(const Grid &pixels, const Grid &hidden) const
{
    const Result<std::unique_ptr<StoredPicture>> opened = storedPicture(m_bytes, m_picture);
    if (!opened)
        return opened.error();
    StoredPicture &stored = **opened;
    SamplesByColour plain;
    for (const Cell colour : paintedColours({}, pixels, nullptr)) {
        const std::optional<StoredPixel> sample = stored.sampleFor(colour);
        if (!sample)
            return colourDoesNotFit(colour);
        plain[colour] = *sample;
    }
    const Result<QByteArray> bytes =
        stored.fileWith(pixels.size(), [&](int y, std::span<StoredPixel> row) {
            for (Point at{0, y}; at.x < pixels.width(); ++at.x)
                row[at.x] = stored.withDifference(plain.at(pixels.at(at)), bitsOf(hidden.at(at)));
        });
    if (!bytes)
        return bytes.error();
    // A difference that is too large for a sample's colour gives another colour.
    if (const Result<Picture> back = readPicture(*bytes); !back || back->pixels != pixels)
        return Error{.cause = Tr::tr("The picture would not read back as it is.")};
    return *bytes;
}

Grid rearranged(const Grid &grid, const FilePlaces &places, Cell added)
{
    if (places == FilePlaces(grid.size()))
        return grid;
    Grid next(places.size());
    std::vector<Cell> row(next.width());
    for (int y = 0; y < next.height(); ++y) {
        for (int x = 0; x < next.width(); ++x) {
            const std::optional<Point> place = places.at({x, y});
            row[x] = place ? grid.at(*place) : added;
        }
        next.writeRow({0, y}, row);
    }
    return next;
}

} // namespace tw

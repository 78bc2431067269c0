#include "io/image/pngchunks.h"
#include "io/image/pngstream.h"
#include "io/image/storedpicture.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// `model` with the header and the pixels of `fresh`.
PngLayout withPixelsOf(const PngLayout &fresh, const PngLayout &model)
{
    PngLayout layout{.rest = model.rest};
    bool hasPixels = false;
    for (const PngChunk &chunk : model.chunks) {
        if (chunk.type != "IDAT")
            layout.chunks.push_back(chunk.type == "IHDR" ? fresh.chunks.front() : chunk);
        else if (!std::exchange(hasPixels, true))
            std::ranges::copy_if(fresh.chunks, std::back_inserter(layout.chunks),
                                 [](const PngChunk &each) { return each.type == "IDAT"; });
    }
    return layout;
}

/// Only the pixels go through libpng. The other chunks are copied, so that each stays as it is.
class StoredPng final : public StoredPicture
{
public:
    StoredPng(QByteArray bytes, Grid pixels)
        : m_bytes(std::move(bytes)), m_layout(PngLayout::of(m_bytes)), m_pixels(std::move(pixels))
    {}

    Status read()
    {
        return readPngWith(m_bytes, [this](png_structp png, png_infop info) {
            if (!m_layout.find("IDAT"))
                png_error(png, "the file is cut short");
            readSamples(png, info);
            readTransparency(png, info);
        });
    }

    StoredPixel at(Point pixel) const override
    {
        if (m_samples.empty()) {
            const Cell cell = m_pixels.at(pixel);
            const std::uint32_t colour =
                bitsOf(cell) & ((m_type & PNG_COLOR_MASK_COLOR) != 0 ? 0xffffffU : 0xffU);
            return StoredPixel{
                (m_type & PNG_COLOR_MASK_ALPHA) != 0 ? colour << 8U | pixelOf(cell).alpha : colour};
        }
        const png_byte *bytes = &m_samples[offsetOf(pixel, m_size)];
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < m_pixelBytes; ++i)
            bits = bits << 8U | bytes[i];
        return StoredPixel{bits};
    }

    std::optional<StoredPixel> sampleFor(Cell colour) override
    {
        if (m_type == PNG_COLOR_TYPE_PALETTE)
            return m_table.indexFor(colour);
        const Pixel pixel = pixelOf(colour);
        const bool hasAlpha = (m_type & PNG_COLOR_MASK_ALPHA) != 0;
        std::vector<unsigned> channels{pixel.red};
        if ((m_type & PNG_COLOR_MASK_COLOR) != 0)
            channels = {pixel.red, pixel.green, pixel.blue};
        else if (pixel.green != pixel.red || pixel.blue != pixel.red)
            return {};
        if (hasAlpha)
            channels.push_back(pixel.alpha);
        const unsigned highest = (1U << m_depth) - 1;
        if (std::ranges::any_of(channels, [&](unsigned each) { return each * highest % 255 != 0; }))
            return {};
        for (unsigned &channel : channels)
            channel = channel * highest / 255;
        const StoredPixel sample = packed(channels);
        if (!hasAlpha && pixel.alpha != (sample == m_clearSample ? 0 : 255))
            return {};
        return sample;
    }

    Result<QByteArray> fileWith(Size size, const SampleRows &rows) const override
    {
        if (size != m_size && m_layout.find("acTL"))
            return Error{.cause = Tr::tr("The PNG is an animation, so it cannot be resized.")};
        std::vector<png_byte> samples(offsetOf({0, size.height}, size));
        std::vector<StoredPixel> row(size.width);
        auto next = samples.begin();
        for (int y = 0; y < size.height; ++y) {
            rows(y, row);
            for (const StoredPixel sample : row) {
                for (std::size_t i = m_pixelBytes; i-- > 0;)
                    *next++ = static_cast<png_byte>(static_cast<std::uint64_t>(sample) >> 8 * i);
            }
        }
        const Result<QByteArray> fresh =
            writePngWith({size, m_type, static_cast<int>(m_depth), m_interlace}, png_set_packing,
                         [&](int y) { return &samples[offsetOf({0, y}, size)]; });
        if (!fresh)
            return fresh.error();
        return withPalette(withPixelsOf(PngLayout::of(*fresh), m_layout));
    }

    /// A channel of 16 bits lies within about 128 of the one that its 8 bits stand for.
    std::uint32_t differenceOf(StoredPixel sample, StoredPixel usual) const override
    {
        if (m_depth != 16)
            return StoredPicture::differenceOf(sample, usual);
        std::uint32_t difference = 0;
        for (unsigned i = 0; i < 4; ++i)
            difference |=
                (std::clamp(wideChannel(sample, i) - wideChannel(usual, i), -128, 127) & 0xffU)
                << 8 * i;
        return difference;
    }

    StoredPixel withDifference(StoredPixel usual, std::uint32_t difference) const override
    {
        if (m_depth != 16)
            return StoredPicture::withDifference(usual, difference);
        std::uint64_t bits = 0;
        for (unsigned i = 0; i < 4; ++i)
            bits |= std::uint64_t{static_cast<std::uint16_t>(
                        wideChannel(usual, i) + static_cast<std::int8_t>(difference >> 8 * i))}
                    << 16 * i;
        return StoredPixel{bits};
    }

private:
    static int wideChannel(StoredPixel sample, unsigned index)
    {
        return static_cast<std::uint16_t>(static_cast<std::uint64_t>(sample) >> 16 * index);
    }

    std::size_t offsetOf(Point pixel, Size size) const
    {
        return (static_cast<std::size_t>(pixel.y) * size.width + pixel.x) * m_pixelBytes;
    }

    StoredPixel packed(const std::vector<unsigned> &channels) const
    {
        std::uint64_t bits = 0;
        for (const unsigned channel : channels)
            bits = bits << std::max(8U, m_depth) | channel;
        return StoredPixel{bits};
    }

    void readSamples(png_structp png, png_infop info)
    {
        m_size = {static_cast<int>(png_get_image_width(png, info)),
                  static_cast<int>(png_get_image_height(png, info))};
        m_type = png_get_color_type(png, info);
        m_depth = png_get_bit_depth(png, info);
        m_interlace = png_get_interlace_type(png, info);
        m_pixelBytes = std::size_t{png_get_channels(png, info)} * (m_depth == 16 ? 2 : 1);
        if (m_depth == 8 && m_type != PNG_COLOR_TYPE_PALETTE)
            return;
        m_samples.resize(offsetOf({0, m_size.height}, m_size));
        png_set_packing(png);
        for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
            for (int y = 0; y < m_size.height; ++y)
                png_read_row(png, &m_samples[offsetOf({0, y}, m_size)], nullptr);
        }
    }

    void readTransparency(png_structp png, png_infop info)
    {
        png_bytep alphas = nullptr;
        png_color_16p key = nullptr;
        int alphaCount = 0;
        png_get_tRNS(png, info, &alphas, &alphaCount, &key);
        if (key && m_type == PNG_COLOR_TYPE_GRAY)
            m_clearSample = StoredPixel{key->gray};
        else if (key && m_type == PNG_COLOR_TYPE_RGB)
            m_clearSample = packed({key->red, key->green, key->blue});
        if (m_type != PNG_COLOR_TYPE_PALETTE)
            return;
        png_colorp colours = nullptr;
        int count = 0;
        png_get_PLTE(png, info, &colours, &count);
        for (int i = 0; i < count; ++i)
            m_table.colours.push_back(cellOf({colours[i].red, colours[i].green, colours[i].blue,
                                              i < alphaCount ? alphas[i] : png_byte{255}}));
        m_table.capacity = std::size_t{1} << m_depth;
        m_coloursRead = m_table.colours.size();
    }

    /// The file, with the colours that were added in each chunk that has an entry for a colour.
    QByteArray withPalette(PngLayout layout) const
    {
        if (m_table.colours.size() == m_coloursRead)
            return layout.joined();
        QByteArray colours;
        QByteArray alphas;
        for (const Cell colour : m_table.colours) {
            const Pixel pixel = pixelOf(colour);
            for (const std::uint8_t channel : {pixel.red, pixel.green, pixel.blue})
                colours.append(static_cast<char>(channel));
            alphas.append(static_cast<char>(pixel.alpha));
        }
        const bool addsAlpha =
            std::ranges::any_of(std::span(m_table.colours).subspan(m_coloursRead),
                                [](Cell colour) { return colour != opaque(colour); });
        QByteArray counts;
        for (PngChunk &chunk : layout.chunks) {
            if (chunk.type == "PLTE") {
                chunk.data = colours;
            } else if (chunk.type == "tRNS" && addsAlpha) {
                chunk.data = alphas;
            } else if (chunk.type == "hIST" && counts.isEmpty()) {
                counts = chunk.data.toByteArray().leftJustified(2 * alphas.size(), '\0');
                chunk.data = counts;
            }
        }
        if (addsAlpha && !layout.find("tRNS"))
            layout.chunks.insert(
                std::ranges::find(layout.chunks, QByteArrayView("IDAT"), &PngChunk::type),
                {"tRNS", alphas});
        return layout.joined();
    }

    QByteArray m_bytes;
    PngLayout m_layout;
    Grid m_pixels;
    Size m_size;
    int m_type = 0;
    unsigned m_depth = 0;
    int m_interlace = 0;
    std::size_t m_pixelBytes = 0;    ///< A sample of less than 8 bits is given a whole byte.
    std::vector<png_byte> m_samples; ///< Empty where the pixels are the samples.
    ColourTable m_table;
    std::size_t m_coloursRead = 0;
    std::optional<StoredPixel> m_clearSample; ///< Of a file with neither palette nor alpha.
};

} // namespace

Result<std::unique_ptr<StoredPicture>> storedPng(const QByteArray &bytes, const Grid &pixels)
{
    auto png = std::make_unique<StoredPng>(bytes, pixels);
    if (const Status read = png->read(); !read)
        return read.error();
    return std::unique_ptr<StoredPicture>(std::move(png));
}

Result<QByteArray> fullColourPng(const QByteArray &model, const Grid &pixels, Alpha alpha)
{
    const Result<QByteArray> fresh = writePng(pixels, alpha);
    if (!fresh)
        return fresh.error();
    PngLayout layout = PngLayout::of(model);
    if (layout.find("acTL"))
        return Error{.cause = Tr::tr("The PNG is an animation, so it keeps its colours.")};
    constexpr qsizetype colourTypeAt = 25;
    const bool wasGrey = (model[colourTypeAt] & PNG_COLOR_MASK_COLOR) == 0;
    std::erase_if(layout.chunks, [&](const PngChunk &chunk) {
        static const QByteArrayList ofOneType{"PLTE", "tRNS", "hIST", "bKGD", "sBIT"};
        return ofOneType.contains(chunk.type) || (wasGrey && chunk.type == "iCCP");
    });
    return withPixelsOf(PngLayout::of(*fresh), layout).joined();
}

} // namespace tw

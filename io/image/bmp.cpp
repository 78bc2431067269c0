#include "io/image/bmpheader.h"
#include "io/image/pictureform.h"
#include "io/image/storedpicture.h"
#include "model/base/tr.h"

#include <QImage>
#include <QtEndian>

#include <bit>

namespace tw {
namespace {

/// One channel's bits in a pixel. Narrow ones are repeated to fill 8, so that white is ffffff.
struct BitField
{
    std::uint32_t mask;

    std::uint8_t valueIn(std::uint32_t bits) const
    {
        return mask == 0 ? 0
                         : static_cast<std::uint8_t>(repeated(
                               (bits & mask) >> std::countr_zero(mask), std::popcount(mask), 8));
    }
    std::uint32_t bitsFor(std::uint8_t value) const
    {
        return mask == 0 ? 0 : repeated(value, 8, std::popcount(mask)) << std::countr_zero(mask);
    }

    static std::uint32_t repeated(std::uint64_t value, int from, int to)
    {
        for (; from < to; from *= 2)
            value = value << from | value;
        return static_cast<std::uint32_t>(value >> (from - to));
    }
};

template<typename Number>
void putBmpField(QByteArray &file, qsizetype at, qint64 value)
{
    qToLittleEndian(static_cast<Number>(value), file.data() + at);
}

/// Qt's decoder would not do: it darkens 16-bit colours, knows few headers, and hides unused bits.
class StoredBmp final : public StoredPicture
{
public:
    explicit StoredBmp(QByteArray bytes) : m_bytes(std::move(bytes)), m_header(m_bytes) {}

    Status read()
    {
        if (const Status sound = m_header.check(m_bytes.size()); !sound)
            return sound;
        for (qint64 i = 0; i < m_header.paletteSize(); ++i)
            m_table.colours.push_back(
                Cell{numberAt(m_header.paletteAt() + i * m_header.paletteEntrySize(), 3)});
        m_table.capacity = m_header.hasPalette() ? std::size_t{1} << m_header.depth : 0;
        if (m_header.hasRuns()) {
            m_unpacked = QImage::fromData(m_bytes, "BMP");
            if (m_unpacked.format() != QImage::Format_Indexed8)
                return Error{.byteOffset = m_header.pixelsAt,
                             .cause = Tr::tr("The BMP's compressed pixels are damaged.")};
        }
        return Done{};
    }

    Size size() const
    {
        return {static_cast<int>(m_header.width), static_cast<int>(m_header.height)};
    }

    StoredPixel at(Point pixel) const override
    {
        if (m_header.hasRuns())
            return StoredPixel{m_unpacked.constScanLine(pixel.y)[pixel.x]};
        const qint64 depth = m_header.depth;
        const qint64 byte = m_header.pixelsAt
                            + storedRow(pixel.y, size()) * m_header.strideFor(m_header.width)
                            + pixel.x * depth / 8;
        if (depth >= 8)
            return StoredPixel{numberAt(byte, depth / 8)};
        return StoredPixel{numberAt(byte, 1) >> (8 - depth - pixel.x * depth % 8)
                           & ((1U << depth) - 1)};
    }

    Cell colourOf(StoredPixel sample) const
    {
        const auto bits = static_cast<std::uint32_t>(sample);
        if (m_header.hasPalette())
            return bits < m_table.colours.size() ? m_table.colours[bits] : Cell{};
        const auto channel = [&](int i) { return BitField{m_header.masks[i]}.valueIn(bits); };
        return cellOf({channel(0), channel(1), channel(2),
                       m_header.masks[3] == 0 ? std::uint8_t{255} : channel(3)});
    }

    std::optional<StoredPixel> sampleFor(Cell colour) override
    {
        if (m_header.hasPalette())
            return colour == opaque(colour) ? m_table.indexFor(colour) : std::nullopt;
        const Pixel pixel = pixelOf(colour);
        std::uint32_t bits = 0;
        for (int i = 0;
             const std::uint8_t value : {pixel.red, pixel.green, pixel.blue, pixel.alpha})
            bits |= BitField{m_header.masks[i++]}.bitsFor(value);
        if (colourOf(StoredPixel{bits}) != colour)
            return {};
        // Some programs take bits that no mask names for alpha, so they are set as elsewhere.
        const auto &[red, green, blue, alpha] = m_header.masks;
        return StoredPixel{bits
                           | (static_cast<std::uint32_t>(at({})) & ~(red | green | blue | alpha))};
    }

    Result<QByteArray> fileWith(Size next, const SampleRows &rows) const override
    {
        const QByteArray pixels = m_header.hasRuns() ? runsOf(next, rows) : rowsOf(next, rows);
        QByteArray file = headWithNewColours();
        const qint64 pixelsAt = file.size();
        file += pixels + m_bytes.mid(pixelsEnd());
        const qint64 growth = file.size() - m_bytes.size();
        const auto moveOn = [&](BmpHeader::Field field, qint64 by) {
            if (const std::uint32_t number = numberAt(field, 4); number != 0)
                putBmpField<qint32>(file, field, number + by);
        };
        moveOn(BmpHeader::FileSize, growth);
        moveOn(BmpHeader::PixelsAt, pixelsAt - m_header.pixelsAt);
        if (m_header.isCore()) {
            putBmpField<quint16>(file, BmpHeader::Width, next.width);
            putBmpField<quint16>(file, BmpHeader::CoreHeight, next.height);
            return file;
        }
        putBmpField<qint32>(file, BmpHeader::Width, next.width);
        putBmpField<qint32>(file, BmpHeader::Height,
                            m_header.isTopDown ? -next.height : next.height);
        if (m_header.hasRuns() || (m_header.pixelBytes != 0 && next != size()))
            putBmpField<qint32>(file, BmpHeader::PixelBytes, pixels.size());
        if (m_header.size == BmpHeader::largestSize)
            moveOn(BmpHeader::ProfileAt,
                   numberAt(BmpHeader::ProfileAt, 4) + BmpHeader::fileHeaderSize >= pixelsEnd()
                       ? growth
                       : pixelsAt - m_header.pixelsAt);
        return file;
    }

private:
    std::uint32_t numberAt(qint64 offset, qint64 length) const
    {
        std::uint32_t number = 0;
        while (length-- > 0)
            number = number << 8U | static_cast<std::uint8_t>(m_bytes[offset + length]);
        return number;
    }

    qint64 storedRow(int y, Size of) const { return m_header.isTopDown ? y : of.height - 1 - y; }

    qint64 pixelsEnd() const
    {
        if (m_header.hasRuns())
            return m_header.pixelBytes == 0 ? m_bytes.size()
                                            : m_header.pixelsAt + m_header.pixelBytes;
        return m_header.pixelsAt + m_header.strideFor(m_header.width) * m_header.height;
    }

    QByteArray headWithNewColours() const
    {
        QByteArray added;
        for (const Cell colour : std::span(m_table.colours).subspan(m_header.paletteSize())) {
            const quint32 entry = qToLittleEndian(bitsOf(colour));
            added.append(reinterpret_cast<const char *>(&entry), m_header.paletteEntrySize());
        }
        QByteArray head = m_bytes.first(m_header.pixelsAt);
        head.insert(m_header.paletteAt() + m_header.paletteSize() * m_header.paletteEntrySize(),
                    added);
        if (!added.isEmpty() && !m_header.isCore())
            putBmpField<qint32>(head, BmpHeader::ColourCount, std::ssize(m_table.colours));
        return head;
    }

    QByteArray rowsOf(Size next, const SampleRows &rows) const
    {
        const qint64 depth = m_header.depth;
        const qint64 stride = m_header.strideFor(next.width);
        // The padding of a row may be anything, and stays.
        QByteArray bytes = (next == size() ? m_bytes.mid(m_header.pixelsAt) : QByteArray())
                               .leftJustified(stride * next.height, '\0', true);
        std::vector<StoredPixel> row(next.width);
        for (int y = 0; y < next.height; ++y) {
            rows(y, row);
            auto *start =
                reinterpret_cast<std::uint8_t *>(bytes.data()) + storedRow(y, next) * stride;
            for (int x = 0; x < next.width; ++x) {
                const auto bits = static_cast<std::uint32_t>(row[x]);
                std::uint8_t *byte = start + x * depth / 8;
                for (qint64 i = 0; i < depth / 8; ++i)
                    byte[i] = static_cast<std::uint8_t>(bits >> 8 * i);
                if (const qint64 shift = 8 - depth - x * depth % 8; depth < 8)
                    *byte = static_cast<std::uint8_t>((*byte & ~(((1U << depth) - 1) << shift))
                                                      | bits << shift);
            }
        }
        return bytes;
    }

    QByteArray runsOf(Size next, const SampleRows &rows) const
    {
        constexpr int longestRun = 255;
        const int doubling = m_header.depth == 4 ? 0x11 : 1; // a byte holds two indices of 4 bits
        QByteArray bytes;
        std::vector<StoredPixel> row(next.width);
        for (int i = 0; i < next.height; ++i) {
            rows(static_cast<int>(storedRow(i, next)), row);
            for (int x = 0, length = 0; x < next.width; x += length) {
                for (length = 1;
                     length < longestRun && x + length < next.width && row[x + length] == row[x];)
                    ++length;
                bytes.append(static_cast<char>(length))
                    .append(static_cast<char>(static_cast<int>(row[x]) * doubling));
            }
            bytes.append(2, '\0'); // the end of a row
        }
        return bytes.append('\0').append('\1'); // the end of the picture
    }

    QByteArray m_bytes;
    BmpHeader m_header;
    ColourTable m_table;
    QImage m_unpacked; ///< The indices of a file that has runs.
};

QString javaFaultOfBmp(const BmpHeader &header)
{
    if (header.hasRuns())
        return Tr::tr("The picture is a compressed BMP, of which the game loses a row on Java 8.");
    if (header.size == BmpHeader::secondOs2Size)
        return Tr::tr("The picture is an OS/2 2.0 BMP, which crashes the game.");
    return {};
}

/// A black BMP of one pixel.
QByteArray plainBmp(Alpha alpha)
{
    const bool hasAlpha = alpha == Alpha::Always;
    const qint64 headerSize = hasAlpha ? BmpHeader::largestSize : BmpHeader::plainSize;
    const qint64 pixelsAt = BmpHeader::fileHeaderSize + headerSize;
    constexpr qint64 rowSize = 4;
    QByteArray file = QByteArray("BM").leftJustified(pixelsAt + rowSize, '\0');
    putBmpField<qint32>(file, BmpHeader::FileSize, file.size());
    putBmpField<qint32>(file, BmpHeader::PixelsAt, pixelsAt);
    putBmpField<qint32>(file, BmpHeader::HeaderSize, headerSize);
    putBmpField<qint32>(file, BmpHeader::Width, 1);
    putBmpField<qint32>(file, BmpHeader::Height, 1);
    putBmpField<quint16>(file, BmpHeader::Planes, 1);
    putBmpField<quint16>(file, BmpHeader::Depth, hasAlpha ? 32 : 24);
    putBmpField<qint32>(file, BmpHeader::PixelBytes, rowSize);
    if (hasAlpha) {
        putBmpField<qint32>(file, BmpHeader::Packing, BmpHeader::BitFields);
        for (int i = 0; const quint32 mask : {0xff0000U, 0xff00U, 0xffU, 0xff000000U})
            putBmpField<quint32>(file, BmpHeader::Masks + 4 * i++, mask);
        file.replace(BmpHeader::ColourSpace, 4, "BGRs");
    }
    return file;
}

} // namespace

bool looksLikeBmp(const QByteArray &bytes)
{
    if (!bytes.startsWith("BM") || bytes.size() < BmpHeader::fileHeaderSize + BmpHeader::coreSize)
        return false;
    const BmpHeader header(bytes);
    return header.isCore()
           || (header.size >= BmpHeader::plainSize && header.size <= BmpHeader::largestSize);
}

Result<std::unique_ptr<StoredPicture>> storedBmp(const QByteArray &bytes)
{
    auto bmp = std::make_unique<StoredBmp>(bytes);
    if (const Status read = bmp->read(); !read)
        return read.error();
    return std::unique_ptr<StoredPicture>(std::move(bmp));
}

Result<Picture> readBmp(const QByteArray &bytes)
{
    StoredBmp bmp(bytes);
    if (const Status read = bmp.read(); !read)
        return read.error();
    Picture picture{.pixels = Grid(bmp.size()),
                    .oddity = Tr::tr("The picture is a BMP, not a PNG."),
                    .javaFault = javaFaultOfBmp(BmpHeader(bytes))};
    std::vector<Cell> row(bmp.size().width);
    std::pair last(StoredPixel{}, bmp.colourOf({}));
    for (int y = 0; y < bmp.size().height; ++y) {
        for (int x = 0; x < bmp.size().width; ++x) {
            if (const StoredPixel sample = bmp.at({x, y}); sample != last.first)
                last = {sample, bmp.colourOf(sample)};
            row[x] = last.second;
        }
        picture.pixels.writeRow({0, y}, row);
    }
    return picture;
}

Result<QByteArray> writeBmp(const Grid &pixels, Alpha alpha)
{
    const Result<PictureForm> form =
        PictureForm::of(plainBmp(hasTransparency(pixels) ? Alpha::Always : alpha));
    if (!form)
        return form.error();
    return form->fileFor(pixels, nullptr);
}

} // namespace tw

#include "io/image/picture.h"
#include "model/tr.h"

#include <QtEndian>

#include <bit>

namespace tw {
namespace {

enum class BmpPacking : std::uint32_t { Plain = 0, RunLength8 = 1, RunLength4 = 2, Masks = 3 };

constexpr qint64 bmpFileHeaderSize = 14;
constexpr qint64 bmpInfoHeaderSize = 40;
/// OS/2's first header has 16-bit sizes, no packing, and three bytes to a colour.
constexpr qint64 bmpCoreHeaderSize = 12;
constexpr qint64 bmpSecondOs2HeaderSize = 64;

class BmpReader
{
public:
    explicit BmpReader(const QByteArray &bytes) : m_bytes(bytes) {}

    Result<Picture> read()
    {
        m_headerSize = number(bmpFileHeaderSize, 4);
        const std::int64_t width = static_cast<qint32>(number(18, isCore() ? 2 : 4));
        const std::int64_t height = static_cast<qint32>(isCore() ? number(20, 2) : number(22, 4));
        if (const Status size = requireLevelSize(width, std::abs(height)); !size)
            return size.error();
        m_grid = Grid({static_cast<int>(width), static_cast<int>(std::abs(height))});
        m_isBottomUp = height > 0;
        m_depth = static_cast<int>(number(isCore() ? 24 : 28, 2));
        const auto packing = isCore() ? BmpPacking::Plain : static_cast<BmpPacking>(number(30, 4));
        const bool isIndexed = m_depth == 1 || m_depth == 4 || m_depth == 8;
        const bool isDirect = m_depth == 16 || m_depth == 24 || m_depth == 32;
        if (packing == (m_depth == 8 ? BmpPacking::RunLength8 : BmpPacking::RunLength4)
            && (m_depth == 4 || m_depth == 8)) {
            readRuns();
        } else if ((packing == BmpPacking::Plain && (isIndexed || isDirect))
                   || (packing == BmpPacking::Masks && isDirect)) {
            readRows(channelMasks(packing));
        } else {
            return Error{.byteOffset = 28, .cause = Tr::tr("This kind of BMP cannot be read.")};
        }
        if (m_isCutShort)
            return Error{.byteOffset = m_bytes.size(), .cause = Tr::tr("The BMP is cut short.")};
        return Picture{.pixels = m_grid,
                       .oddity = Tr::tr("The picture is a BMP, not a PNG."),
                       .javaFault = javaFault(packing)};
    }

private:
    bool isCore() const { return m_headerSize == bmpCoreHeaderSize; }

    QString javaFault(BmpPacking packing) const
    {
        if (packing == BmpPacking::RunLength8 || packing == BmpPacking::RunLength4)
            return Tr::tr(
                "The picture is a compressed BMP, of which the game loses a row on Java 8.");
        if (m_headerSize == bmpSecondOs2HeaderSize)
            return Tr::tr("The picture is an OS/2 2.0 BMP, which crashes the game.");
        return {};
    }

    using Masks = std::array<std::uint32_t, 4>;

    std::uint32_t number(qint64 at, int length)
    {
        m_isCutShort = m_isCutShort || at + length > m_bytes.size();
        std::uint32_t value = 0;
        for (int i = 0; i < length && !m_isCutShort; ++i)
            value |= std::uint32_t{static_cast<std::uint8_t>(m_bytes[at + i])} << (8U * i);
        return value;
    }

    Masks channelMasks(BmpPacking packing)
    {
        constexpr qint64 at = bmpFileHeaderSize + bmpInfoHeaderSize;
        constexpr qint64 headerWithAlpha = 56;
        if (packing == BmpPacking::Masks) {
            const bool hasAlpha = number(bmpFileHeaderSize, 4) >= headerWithAlpha;
            return {number(at, 4), number(at + 4, 4), number(at + 8, 4),
                    hasAlpha ? number(at + 12, 4) : 0};
        }
        return m_depth == 16 ? Masks{0x7c00, 0x3e0, 0x1f, 0} : Masks{0xff0000, 0xff00, 0xff, 0};
    }

    static Cell maskedColour(std::uint32_t bits, const Masks &masks)
    {
        const auto channel = [bits](std::uint32_t mask, std::uint8_t absent) {
            const std::uint64_t scaled = std::uint64_t{bits & mask} * 255 + mask / 2;
            return mask == 0 ? absent : static_cast<std::uint8_t>(scaled / mask);
        };
        return cellOf({channel(masks[0], 0), channel(masks[1], 0), channel(masks[2], 0),
                       channel(masks[3], 255)});
    }

    /// Pixel `index` of those packed into the bytes from `at`.
    Cell indexedColour(qint64 at, int index)
    {
        const int bit = index * m_depth;
        const std::uint32_t entry =
            number(at + bit / 8, 1) >> (8 - m_depth - bit % 8) & ((1U << m_depth) - 1);
        return Cell{
            number(bmpFileHeaderSize + m_headerSize + qint64{entry} * (isCore() ? 3 : 4), 3)};
    }

    void put(Point p, Cell cell)
    {
        if (m_grid.contains(p))
            m_grid.set({p.x, m_isBottomUp ? m_grid.height() - 1 - p.y : p.y}, cell);
    }

    void readRows(const Masks &masks)
    {
        const qint64 stride = (qint64{m_grid.width()} * m_depth + 31) / 32 * 4;
        const int bytesEach = m_depth / 8;
        qint64 row = number(10, 4);
        for (int y = 0; y < m_grid.height() && !m_isCutShort; ++y, row += stride) {
            for (int x = 0; x < m_grid.width(); ++x) {
                put({x, y},
                    m_depth <= 8
                        ? indexedColour(row, x)
                        : maskedColour(number(row + qint64{x} * bytesEach, bytesEach), masks));
            }
        }
    }

    void readRuns()
    {
        enum Escape : std::uint8_t { EndOfRow, EndOfPicture, Skip };
        Point p;
        for (qint64 at = number(10, 4); !m_isCutShort && p.y < m_grid.height();) {
            const auto count = static_cast<int>(number(at, 1));
            const auto code = static_cast<int>(number(at + 1, 1));
            at += 2;
            p.x = std::min(p.x, m_grid.width());
            if (count > 0) {
                for (int i = 0; i < count && p.x < m_grid.width(); ++i, ++p.x)
                    put(p, indexedColour(at - 1, i % (8 / m_depth)));
            } else if (code == EndOfRow) {
                p = {0, p.y + 1};
            } else if (code == EndOfPicture) {
                return;
            } else if (code == Skip) {
                p = p + Point{static_cast<int>(number(at, 1)), static_cast<int>(number(at + 1, 1))};
                at += 2;
            } else {
                for (int i = 0; i < code; ++i, ++p.x)
                    put(p, indexedColour(at, i));
                at += (qint64{code} * m_depth + 15) / 16 * 2;
            }
        }
    }

    const QByteArray &m_bytes;
    Grid m_grid;
    qint64 m_headerSize = 0;
    int m_depth = 0;
    bool m_isBottomUp = true;
    bool m_isCutShort = false;
};

} // namespace

bool looksLikeBmp(const QByteArray &bytes)
{
    constexpr qint64 largestInfoHeader = 124;
    if (!bytes.startsWith("BM") || bytes.size() < bmpFileHeaderSize + bmpCoreHeaderSize)
        return false;
    const qint64 size = qFromLittleEndian<quint32>(bytes.constData() + bmpFileHeaderSize);
    return size == bmpCoreHeaderSize || (size >= bmpInfoHeaderSize && size <= largestInfoHeader);
}

Result<Picture> readBmp(const QByteArray &bytes)
{
    return BmpReader(bytes).read();
}

} // namespace tw

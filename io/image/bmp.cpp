#include "io/image/picture.h"
#include "io/image/qimages.h"
#include "model/base/tr.h"

#include <QBuffer>
#include <QtEndian>

namespace tw {

namespace {

constexpr qint64 bmpFileHeaderSize = 14;
constexpr qint64 bmpInfoHeaderSize = 40;
/// OS/2's first header has 16-bit sizes and no packing.
constexpr qint64 bmpCoreHeaderSize = 12;
constexpr qint64 bmpSecondOs2HeaderSize = 64;

/// What Qt's decoder does not tell: the size before it decodes, whether the file is whole, and what
/// Java will make of it.
struct BmpHeader
{
    explicit BmpHeader(const QByteArray &file)
    {
        const QByteArray bytes = file.left(64).leftJustified(64, '\0');
        const auto number = [&](qsizetype at) {
            return qFromLittleEndian<qint32>(bytes.data() + at);
        };
        const auto half = [&](qsizetype at) {
            return qFromLittleEndian<quint16>(bytes.data() + at);
        };
        pixelsAt = number(10);
        size = number(bmpFileHeaderSize);
        const bool isCore = size == bmpCoreHeaderSize;
        width = isCore ? half(18) : number(18);
        height = std::abs(qint64{isCore ? half(20) : number(22)});
        depth = half(isCore ? 24 : 28);
        hasRuns = !isCore && (number(30) == 1 || number(30) == 2);
        packedBytes = number(34);
    }

    qint64 end() const
    {
        const qint64 stride = (width * depth + 31) / 32 * 4;
        return pixelsAt + (hasRuns ? packedBytes : stride * (height - 1) + (width * depth + 7) / 8);
    }

    QString javaFault() const
    {
        if (hasRuns)
            return Tr::tr(
                "The picture is a compressed BMP, of which the game loses a row on Java 8.");
        if (size == bmpSecondOs2HeaderSize)
            return Tr::tr("The picture is an OS/2 2.0 BMP, which crashes the game.");
        return {};
    }

    qint64 pixelsAt;
    qint64 size;
    qint64 width;
    qint64 height;
    qint64 depth;
    qint64 packedBytes;
    bool hasRuns;
};

} // namespace

bool looksLikeBmp(const QByteArray &bytes)
{
    constexpr qint64 largestInfoHeader = 124;
    if (!bytes.startsWith("BM") || bytes.size() < bmpFileHeaderSize + bmpCoreHeaderSize)
        return false;
    const qint64 size = BmpHeader(bytes).size;
    return size == bmpCoreHeaderSize || (size >= bmpInfoHeaderSize && size <= largestInfoHeader);
}

Result<Picture> readBmp(const QByteArray &bytes)
{
    const BmpHeader header(bytes);
    if (const Status size = requireLevelSize(header.width, header.height); !size)
        return size.error();
    if (header.end() > bytes.size())
        return Error{.byteOffset = bytes.size(), .cause = Tr::tr("The BMP is cut short.")};
    const QImage image = QImage::fromData(bytes, "BMP");
    if (image.isNull())
        return Error{.byteOffset = 28, .cause = Tr::tr("This kind of BMP cannot be read.")};
    return Picture{.pixels = toPixels(image),
                   .oddity = Tr::tr("The picture is a BMP, not a PNG."),
                   .javaFault = header.javaFault()};
}

Result<QByteArray> writeBmp(const Grid &pixels)
{
    QBuffer file;
    if (!toImage(pixels).save(&file, "BMP"))
        return Error{.cause = Tr::tr("The BMP could not be made.")};
    return file.data();
}

} // namespace tw

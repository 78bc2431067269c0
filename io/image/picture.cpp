#include "io/image/picture.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

namespace tw {

Result<Picture> readPicture(const QByteArray &bytes)
{
    if (looksLikePng(bytes))
        return readPng(bytes);
    if (looksLikeBmp(bytes))
        return readBmp(bytes);
    if (bytes.isEmpty())
        return Error{.cause = Tr::tr("The file is empty.")};
    if (bytes.startsWith("\xff\xd8\xff"))
        return Error{.cause = Tr::tr("This is a JPEG, which keeps no exact colours. Use PNG.")};
    return Error{.byteOffset = 0, .cause = Tr::tr("This is not a PNG picture.")};
}

bool hasTransparency(const Grid &pixels)
{
    bool isFound = false;
    pixels.forEachRun([&](Point, int, Cell cell) { isFound = isFound || cell != opaque(cell); });
    return isFound;
}

Status requireLevelSize(std::int64_t width, std::int64_t height)
{
    if (std::min(width, height) >= 1 && std::max(width, height) <= limits::cellsPerSide)
        return Done{};
    return Error{.cause = Tr::tr("The size is %1 x %2, but a side must be from 1 to %3 cells.")
                              .arg(width)
                              .arg(height)
                              .arg(limits::cellsPerSide)};
}

namespace {

/// Between a QRgb's alpha and a cell's transparency, either way.
constexpr std::uint32_t alphaFlip = 0xff000000U;

} // namespace

Grid toPixels(const QImage &image)
{
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    Grid pixels({plain.width(), plain.height()});
    std::vector<Cell> row(plain.width());
    for (int y = 0; y < plain.height(); ++y) {
        const auto *colours = reinterpret_cast<const QRgb *>(plain.constScanLine(y));
        std::transform(colours, colours + plain.width(), row.begin(),
                       [](QRgb colour) { return Cell{colour ^ alphaFlip}; });
        pixels.writeRow({0, y}, row);
    }
    return pixels;
}

QImage toImage(const Grid &pixels)
{
    QImage image(pixels.width(), pixels.height(), QImage::Format_ARGB32);
    pixels.forEachRun([&](Point start, int length, Cell cell) {
        std::fill_n(reinterpret_cast<QRgb *>(image.scanLine(start.y)) + start.x, length,
                    bitsOf(cell) ^ alphaFlip);
    });
    return image;
}

} // namespace tw

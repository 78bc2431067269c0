#include "io/image/qimages.h"

namespace tw {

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

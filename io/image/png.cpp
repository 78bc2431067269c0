#include "io/image/picture.h"
#include "io/image/pngchunks.h"
#include "io/image/pngstream.h"
#include "model/base/tr.h"

#include <map>

namespace tw {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are read as B, G, R, T bytes");

/// The damage that the game overlooks, and so do we.
QString pngOddity(const PngLayout &layout)
{
    if (!std::ranges::all_of(layout.chunks, &PngChunk::hasRightSum))
        return Tr::tr("The PNG has a wrong checksum.");
    if (!layout.hasEnd())
        return Tr::tr("The PNG has no end mark.");
    return layout.rest.isEmpty() ? QString() : Tr::tr("The PNG has bytes after its end.");
}

/// Java reads every chunk of a PNG that has a palette, where it skips most of any other's.
QString javaFaultOfPalettePng(const PngLayout &layout)
{
    static const std::map<QByteArrayView, qsizetype> lengths{
        {"gAMA", 4}, {"cHRM", 32}, {"sRGB", 1}, {"pHYs", 9}, {"tIME", 7}};
    if (!layout.hasEnd() && !(layout.rest.size() >= 8 && layout.rest.sliced(4).startsWith("IEND")))
        return Tr::tr(
            "The PNG has a palette and no end mark, which crashes the game on newer Java.");
    bool hasPalette = false;
    for (const auto &[type, data, hasRightSum] : layout.chunks) {
        hasPalette = hasPalette || type == "PLTE";
        const bool isText = type == "tEXt" || type == "zTXt" || type == "iTXt";
        if ((lengths.contains(type) && lengths.at(type) != data.size())
            || (isText && !data.contains('\0')) || (type == "tRNS" && !hasPalette)) {
            return Tr::tr("The PNG has a damaged %1 chunk, which crashes the game.")
                .arg(QLatin1StringView(type));
        }
    }
    return {};
}

void readPngRows(png_structp png, png_infop info, Grid &grid, std::span<Cell> row)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_invert_alpha(png);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; ++pass) {
        for (int y = 0; y < grid.height(); ++y) {
            if (passes > 1)
                grid.readRow({0, y}, row);
            png_read_row(png, reinterpret_cast<png_bytep>(row.data()), nullptr);
            grid.writeRow({0, y}, row);
        }
    }
}

} // namespace

bool looksLikePng(const QByteArray &bytes)
{
    return bytes.startsWith(pngSignature);
}

Result<Picture> readPng(const QByteArray &bytes)
{
    const PngLayout layout = looksLikePng(bytes) ? PngLayout::of(bytes) : PngLayout();
    Result<Picture> picture = Picture();
    std::vector<Cell> row;
    const Status read = readPngWith(bytes, [&](png_structp png, png_infop info) {
        const png_uint_32 width = png_get_image_width(png, info);
        const png_uint_32 height = png_get_image_height(png, info);
        if (const Status size = requireLevelSize(width, height); !size) {
            picture = size.error();
            return;
        }
        const int type = png_get_color_type(png, info);
        *picture = {.pixels = Grid({static_cast<int>(width), static_cast<int>(height)}),
                    .isGreyscale = (type & PNG_COLOR_MASK_COLOR) == 0,
                    .oddity = pngOddity(layout),
                    .isReadAsPalette = png_get_bit_depth(png, info) < 8
                                       && png_get_valid(png, info, PNG_INFO_tRNS) == 0,
                    .javaFault =
                        type == PNG_COLOR_TYPE_PALETTE ? javaFaultOfPalettePng(layout) : QString()};
        row.resize(width);
        readPngRows(png, info, picture->pixels, row);
    });
    if (!read)
        return read.error();
    return picture;
}

Result<QByteArray> writePng(const Grid &pixels, Alpha alpha)
{
    return writePng(
        pixels.size(), [&](int y, std::span<Cell> row) { pixels.readRow({0, y}, row); },
        hasTransparency(pixels) ? Alpha::Always : alpha);
}

Result<QByteArray> writePng(Size size, const RowSource &rows, Alpha alpha)
{
    const auto withAlpha = [](png_structp png) {
        png_set_bgr(png);
        png_set_invert_alpha(png);
    };
    const auto withoutAlpha = [](png_structp png) {
        png_set_bgr(png);
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    };
    std::vector<Cell> row(size.width);
    const auto rowAt = [&](int y) {
        rows(y, row);
        return row.data();
    };
    return alpha == Alpha::Always ? writePngWith({size, PNG_COLOR_TYPE_RGBA}, withAlpha, rowAt)
                                  : writePngWith({size}, withoutAlpha, rowAt);
}

} // namespace tw

#include "io/image/picture.h"
#include "model/tr.h"

#include <QtEndian>

#include <cstring>

#include <png.h>
#include <zlib.h>

// libpng reports errors by longjmp, so the functions that call setjmp own nothing with a
// destructor.

namespace tw {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::uint32_t transparencyBits = 0xff000000U;
static_assert(std::endian::native == std::endian::little, "cells are read as B, G, R, T bytes");

struct PngStream
{
    QByteArray bytes;
    qsizetype offset = 0;
    QByteArray failure;
};

[[noreturn]] void onPngError(png_structp png, png_const_charp message)
{
    static_cast<PngStream *>(png_get_error_ptr(png))->failure = message;
    png_longjmp(png, 1);
}

void onPngWarning(png_structp, png_const_charp) {}

void takeBytes(png_structp png, png_bytep into, std::size_t length)
{
    auto &stream = *static_cast<PngStream *>(png_get_io_ptr(png));
    if (std::cmp_greater(length, stream.bytes.size() - stream.offset)) {
        stream.offset = stream.bytes.size();
        png_error(png, "the file is cut short");
    }
    std::memcpy(into, stream.bytes.constData() + stream.offset, length);
    stream.offset += static_cast<qsizetype>(length);
}

void giveBytes(png_structp png, png_bytep from, std::size_t length)
{
    static_cast<PngStream *>(png_get_io_ptr(png))
        ->bytes.append(reinterpret_cast<const char *>(from), static_cast<qsizetype>(length));
}

/// The damage that the game overlooks, and so do we.
QString pngOddity(const QByteArray &bytes)
{
    constexpr qint64 framing = 12; // length, type and checksum
    for (qint64 at = pngSignature.size(); at + framing <= bytes.size();) {
        const char *chunk = bytes.constData() + at;
        const qint64 length = qFromBigEndian<quint32>(chunk);
        at += framing + length;
        if (at > bytes.size())
            break;
        const uLong sum = crc32_z(0, reinterpret_cast<const Bytef *>(chunk + 4), length + 4);
        if (sum != qFromBigEndian<quint32>(chunk + 8 + length))
            return Tr::tr("The PNG has a wrong checksum.");
        if (QByteArrayView(chunk + 4, 4) == "IEND")
            return at == bytes.size() ? QString() : Tr::tr("The PNG has bytes after its end.");
    }
    return Tr::tr("The PNG has no end mark.");
}

bool readPngHeader(png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // ours has the clearer message
    // Skips every chunk but the pixels, palette and tRNS: gamma and profiles must change nothing.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    return true;
}

bool readPngRows(png_structp png, png_infop info, Grid &grid, std::span<Cell> row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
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
    return true;
}

bool hasTransparency(const Grid &grid)
{
    std::uint32_t bits = 0;
    grid.forEachRun([&](Point, int, Cell cell) { bits |= bitsOf(cell); });
    return (bits & transparencyBits) != 0;
}

bool writePngRows(png_structp png, png_infop info, const Grid &grid, std::span<Cell> row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    const bool keepsAlpha = hasTransparency(grid);
    png_set_IHDR(png, info, grid.width(), grid.height(), 8,
                 keepsAlpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE); // flat colours pack best unfiltered
    png_write_info(png, info);
    png_set_bgr(png);
    if (keepsAlpha)
        png_set_invert_alpha(png);
    else
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < grid.height(); ++y) {
        grid.readRow({0, y}, row);
        png_write_row(png, reinterpret_cast<png_const_bytep>(row.data()));
    }
    png_write_end(png, nullptr);
    return true;
}

} // namespace

bool looksLikePng(const QByteArray &bytes)
{
    return bytes.startsWith(pngSignature);
}

Result<Picture> readPng(const QByteArray &bytes)
{
    PngStream stream{bytes};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &stream, onPngError, onPngWarning);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_read_struct(&png, &info, nullptr); });
    const auto damaged = [&] {
        return Error{.byteOffset = stream.offset,
                     .cause = Tr::tr("The PNG is damaged: %1.").arg(stream.failure)};
    };
    png_set_read_fn(png, &stream, takeBytes);
    if (!info || !readPngHeader(png, info))
        return damaged();

    const png_uint_32 width = png_get_image_width(png, info);
    const png_uint_32 height = png_get_image_height(png, info);
    if (const Status size = requireLevelSize(width, height); !size)
        return size.error();
    Picture picture{.pixels = Grid({static_cast<int>(width), static_cast<int>(height)}),
                    .isGreyscale = (png_get_color_type(png, info) & PNG_COLOR_MASK_COLOR) == 0,
                    .oddity = pngOddity(bytes)};
    std::vector<Cell> row(width);
    if (!readPngRows(png, info, picture.pixels, row))
        return damaged();
    return picture;
}

Result<QByteArray> writePng(const Grid &pixels)
{
    PngStream stream;
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, &stream, onPngError, onPngWarning);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    png_set_write_fn(png, &stream, giveBytes, [](png_structp) {});
    std::vector<Cell> row(pixels.width());
    if (!info || !writePngRows(png, info, pixels, row))
        return Error{.cause = Tr::tr("The PNG could not be made: %1.").arg(stream.failure)};
    return stream.bytes;
}

} // namespace tw

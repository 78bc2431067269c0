#include "io/image/pngstream.h"

#include "model/base/tr.h"

#include <QScopeGuard>

#include <array>
#include <cstring>
#include <utility>

namespace tw {

namespace {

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

bool succeeds(png_structp png, const std::function<void()> &work)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    work();
    return true;
}

} // namespace

Status readPngWith(const QByteArray &bytes,
                   const std::function<void(png_structp, png_infop)> &readRest)
{
    PngStream stream{bytes};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &stream, onPngError, onPngWarning);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_read_struct(&png, &info, nullptr); });
    const auto read = [&] {
        png_set_read_fn(png, &stream, takeBytes);
        png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // ours has the clearer message
        // Skips every chunk but the pixels, palette and tRNS: gamma and profiles must change
        // nothing.
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png, info);
        readRest(png, info);
    };
    if (!info || !succeeds(png, read))
        return Error{.byteOffset = stream.offset,
                     .cause = Tr::tr("The PNG is damaged: %1.").arg(stream.failure)};
    return Done{};
}

Result<QByteArray> writePngWith(const PngShape &shape, void (*prepare)(png_structp),
                                const std::function<const void *(int y)> &rowAt)
{
    PngStream stream;
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, &stream, onPngError, onPngWarning);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    const auto write = [&] {
        png_set_write_fn(png, &stream, giveBytes, [](png_structp) {});
        png_set_IHDR(png, info, shape.size.width, shape.size.height, shape.depth, shape.type,
                     shape.interlace, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        static const std::array<png_color, PNG_MAX_PALETTE_LENGTH> black{};
        if (shape.type == PNG_COLOR_TYPE_PALETTE)
            png_set_PLTE(png, info, black.data(), 1 << shape.depth);
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE); // flat colours pack best so
        png_write_info(png, info);
        prepare(png);
        for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
            for (int y = 0; y < shape.size.height; ++y)
                png_write_row(png, static_cast<png_const_bytep>(rowAt(y)));
        }
        png_write_end(png, nullptr);
    };
    if (!info || !succeeds(png, write))
        return Error{.cause = Tr::tr("The PNG could not be made: %1.").arg(stream.failure)};
    return stream.bytes;
}

} // namespace tw

#pragma once

#include "model/base/result.h"

#include <QByteArray>

#include <cstring>
#include <utility>

#include <png.h>

/// What libpng needs in order to read from memory and write to it.
namespace tw {

struct PngStream
{
    QByteArray bytes;
    qsizetype offset = 0;
    QByteArray failure;
};

[[noreturn]] inline void onPngError(png_structp png, png_const_charp message)
{
    static_cast<PngStream *>(png_get_error_ptr(png))->failure = message;
    png_longjmp(png, 1);
}

inline void onPngWarning(png_structp, png_const_charp) {}

inline void takeBytes(png_structp png, png_bytep into, std::size_t length)
{
    auto &stream = *static_cast<PngStream *>(png_get_io_ptr(png));
    if (std::cmp_greater(length, stream.bytes.size() - stream.offset)) {
        stream.offset = stream.bytes.size();
        png_error(png, "the file is cut short");
    }
    std::memcpy(into, stream.bytes.constData() + stream.offset, length);
    stream.offset += static_cast<qsizetype>(length);
}

inline void giveBytes(png_structp png, png_bytep from, std::size_t length)
{
    static_cast<PngStream *>(png_get_io_ptr(png))
        ->bytes.append(reinterpret_cast<const char *>(from), static_cast<qsizetype>(length));
}

/// Reads up to the pixels. False if libpng fails, which leaves the cause in the stream.
bool readPngHeader(png_structp png, png_infop info);
Error damagedPng(const PngStream &stream);
Error unmadePng(const PngStream &stream);

} // namespace tw

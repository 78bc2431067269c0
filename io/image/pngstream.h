#pragma once

#include "model/base/result.h"

#include <QByteArray>

#include <png.h>

namespace tw {

/// libpng, set up to read from memory or write to it. It reports errors by longjmp, so a function
/// that calls it calls setjmp first, and owns nothing with a destructor.
class PngStream
{
public:
    /// For writing.
    PngStream();
    explicit PngStream(QByteArray bytes);
    ~PngStream();
    Q_DISABLE_COPY_MOVE(PngStream)

    png_structp png() const { return m_png; }
    png_infop info() const { return m_info; }
    const QByteArray &bytes() const { return m_bytes; }
    /// Reads up to the pixels.
    bool readHeader();
    /// Why libpng failed.
    Error error() const;

private:
    [[noreturn]] static void fail(png_structp png, png_const_charp message);
    static void take(png_structp png, png_bytep into, std::size_t length);
    static void give(png_structp png, png_bytep from, std::size_t length);

    bool m_isReading;
    QByteArray m_bytes;
    qsizetype m_offset = 0;
    QByteArray m_failure;
    png_structp m_png;
    png_infop m_info = png_create_info_struct(m_png);
};

} // namespace tw

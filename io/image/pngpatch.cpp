#include "io/image/picture.h"
#include "io/image/pngstream.h"

#include <QScopeGuard>

namespace tw {

namespace {

/// A PNG as its file has it, with no transform. The functions that call setjmp own nothing with a
/// destructor.
class StoredPng
{
public:
    explicit StoredPng(const QByteArray &bytes) : m_in{bytes} {}
    ~StoredPng()
    {
        png_destroy_write_struct(&m_writer, nullptr);
        png_destroy_read_struct(&m_reader, &m_info, nullptr);
    }
    Q_DISABLE_COPY_MOVE(StoredPng)

    bool read()
    {
        if (setjmp(png_jmpbuf(m_reader)))
            return false;
        png_set_read_fn(m_reader, &m_in, takeBytes);
        png_set_keep_unknown_chunks(m_reader, PNG_HANDLE_CHUNK_ALWAYS, nullptr, -1);
        png_read_png(m_reader, m_info, PNG_TRANSFORM_IDENTITY, nullptr);
        return true;
    }

    bool write()
    {
        if (setjmp(png_jmpbuf(m_writer)))
            return false;
        png_set_write_fn(m_writer, &m_out, giveBytes, [](png_structp) {});
        png_set_keep_unknown_chunks(m_writer, PNG_HANDLE_CHUNK_ALWAYS, nullptr, -1);
        png_set_filter(m_writer, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
        png_write_png(m_writer, m_info, PNG_TRANSFORM_IDENTITY, nullptr);
        return true;
    }

    const QByteArray &written() const { return m_out.bytes; }
    bool hasAlpha() const { return (colourType() & PNG_COLOR_MASK_ALPHA) != 0; }

    /// As near as the file's colour type allows.
    void set(Point at, Pixel pixel)
    {
        const int channels = png_get_channels(m_reader, m_info);
        if (colourType() == PNG_COLOR_TYPE_PALETTE) {
            setSample(at.y, at.x, indexFor(pixel));
            return;
        }
        const std::array samples{pixel.red, channels == 2 ? pixel.alpha : pixel.green, pixel.blue,
                                 pixel.alpha};
        for (int i = 0; i < channels; ++i)
            setSample(at.y, at.x * channels + i, samples[i] * ((1 << depth()) - 1) / 255);
    }

private:
    int colourType() const { return png_get_color_type(m_reader, m_info); }
    int depth() const { return png_get_bit_depth(m_reader, m_info); }

    void setSample(int y, int index, int value)
    {
        png_byte *byte = png_get_rows(m_reader, m_info)[y] + index * depth() / 8;
        if (depth() == 16) {
            byte[0] = static_cast<png_byte>(value >> 8);
            byte[1] = static_cast<png_byte>(value);
            return;
        }
        const int shift = 8 - depth() - index * depth() % 8;
        *byte = static_cast<png_byte>((*byte & ~(((1 << depth()) - 1) << shift)) | value << shift);
    }

    /// A colour that the palette lacks is added, if there is room.
    int indexFor(Pixel pixel)
    {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int count = 0;
        int alphaCount = 0;
        png_get_PLTE(m_reader, m_info, &colours, &count);
        png_get_tRNS(m_reader, m_info, &alphas, &alphaCount, nullptr);
        for (int i = 0; i < count; ++i) {
            if (pixel
                == Pixel{colours[i].red, colours[i].green, colours[i].blue,
                         i < alphaCount ? alphas[i] : png_byte{255}})
                return i;
        }
        if (count >= 1 << depth())
            return 0;
        std::vector<png_color> longer(colours, colours + count);
        longer.push_back({pixel.red, pixel.green, pixel.blue});
        png_set_PLTE(m_reader, m_info, longer.data(), count + 1);
        return count;
    }

    PngStream m_in;
    PngStream m_out;
    png_structp m_reader =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &m_in, onPngError, onPngWarning);
    png_structp m_writer =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, &m_out, onPngError, onPngWarning);
    png_infop m_info = png_create_info_struct(m_reader);
};

} // namespace

Result<QByteArray> patchPng(const QByteArray &original, const Grid &before, const Grid &pixels)
{
    StoredPng png(original);
    if (!png.read())
        return writePng(pixels);
    if (before.size() == pixels.size()) {
        pixels.forEachRun([&](Point start, int length, Cell cell) {
            for (Point at = start; at.x < start.x + length; ++at.x) {
                if (before.at(at) != cell)
                    png.set(at, pixelOf(cell));
            }
        });
        if (const Result<Picture> back = png.write() ? readPng(png.written()) : Error();
            back && back->pixels == pixels)
            return png.written();
    }
    return png.hasAlpha() ? writePngWithAlpha(pixels) : writePng(pixels);
}

} // namespace tw

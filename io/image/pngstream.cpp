#include "io/image/pngstream.h"

#include "model/base/tr.h"

#include <cstring>
#include <utility>

namespace tw {
namespace {

void ignoreWarning(png_structp, png_const_charp) {}

} // namespace

PngStream::PngStream()
    : m_isReading(false),
      m_png(png_create_write_struct(PNG_LIBPNG_VER_STRING, this, fail, ignoreWarning))
{
    png_set_write_fn(m_png, this, give, [](png_structp) {});
}

PngStream::PngStream(QByteArray bytes)
    : m_isReading(true), m_bytes(std::move(bytes)),
      m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignoreWarning))
{
    png_set_read_fn(m_png, this, take);
}

PngStream::~PngStream()
{
    if (m_isReading)
        png_destroy_read_struct(&m_png, &m_info, nullptr);
    else
        png_destroy_write_struct(&m_png, &m_info);
}

bool PngStream::readHeader()
{
    if (!m_info)
        return false;
    if (setjmp(png_jmpbuf(m_png)))
        return false;
    png_set_crc_action(m_png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // ours has the clearer message
    // Skips every chunk but the pixels, palette and tRNS: gamma and profiles must change nothing.
    png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(m_png, m_info);
    return true;
}

Error PngStream::error() const
{
    if (m_isReading)
        return {.byteOffset = m_offset, .cause = Tr::tr("The PNG is damaged: %1.").arg(m_failure)};
    return {.cause = Tr::tr("The PNG could not be made: %1.").arg(m_failure)};
}

void PngStream::fail(png_structp png, png_const_charp message)
{
    static_cast<PngStream *>(png_get_error_ptr(png))->m_failure = message;
    png_longjmp(png, 1);
}

void PngStream::take(png_structp png, png_bytep into, std::size_t length)
{
    auto &stream = *static_cast<PngStream *>(png_get_io_ptr(png));
    if (std::cmp_greater(length, stream.m_bytes.size() - stream.m_offset)) {
        stream.m_offset = stream.m_bytes.size();
        png_error(png, "the file is cut short");
    }
    std::memcpy(into, stream.m_bytes.constData() + stream.m_offset, length);
    stream.m_offset += static_cast<qsizetype>(length);
}

void PngStream::give(png_structp png, png_bytep from, std::size_t length)
{
    static_cast<PngStream *>(png_get_io_ptr(png))
        ->m_bytes.append(reinterpret_cast<const char *>(from), static_cast<qsizetype>(length));
}

} // namespace tw

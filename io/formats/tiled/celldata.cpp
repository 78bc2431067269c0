#include "io/formats/tiled/celldata.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QScopeGuard>
#include <QtEndian>

#include <charconv>
#include <cstring>

#include <zlib.h>
#include <zstd.h>

namespace tw::tiled {
namespace {

/// Fills as much of a buffer as there is data for, and says how many bytes that was.
using Unpack = std::function<Result<std::size_t>(std::span<std::byte>)>;

/// Several rows at once spare zlib the copying of its window, and still fit the cache.
int rowsPerBand(Size size)
{
    constexpr int cellsPerBand = 64 * 1024;
    return std::clamp(cellsPerBand / size.width, 1, size.height);
}

Error wrongCount(const Block &block, int line, bool isTooMany)
{
    const QString cause = isTooMany ? Tr::tr("There are more cells than the %1 x %2 declared.")
                                    : Tr::tr("There are fewer cells than the %1 x %2 declared.");
    return {.line = line, .cause = cause.arg(block.area.size.width).arg(block.area.size.height)};
}

Status visitCsv(const Block &block, const Block::RowVisitor &visit)
{
    const char *next = block.text.begin();
    const char *const end = block.text.end();
    const auto line = [&] {
        return block.line + static_cast<int>(std::count(block.text.begin(), next, '\n'));
    };
    const auto skipSpace = [&] {
        while (next != end && (*next == ' ' || *next == '\n' || *next == '\r' || *next == '\t'))
            ++next;
    };
    std::vector<Gid> row(block.area.size.width);
    bool needsComma = false;
    for (int y = block.area.top(); y < block.area.bottom(); ++y) {
        for (Gid &gid : row) {
            skipSpace();
            if (std::exchange(needsComma, true) && next != end && *next++ != ',')
                return Error{.line = line(), .cause = Tr::tr("A comma is missing between cells.")};
            skipSpace();
            if (next == end)
                return wrongCount(block, line(), false);
            const auto [after, failure] = std::from_chars(next, end, gid);
            if (failure != std::errc() || (after != end && *after == '.')) {
                return Error{.line = line(),
                             .cause =
                                 Tr::tr("A cell must be a whole number from 0 to 4294967295.")};
            }
            next = after;
        }
        visit({block.area.left(), y}, row);
    }
    skipSpace();
    return next == end ? Status(Done{}) : wrongCount(block, line(), true);
}

Status visitUnpacked(const Block &block, const Unpack &unpack, const Block::RowVisitor &visit)
{
    const auto width = static_cast<std::size_t>(block.area.size.width);
    const int bandHeight = rowsPerBand(block.area.size);
    std::vector<Gid> buffer(width * bandHeight);
    for (int top = block.area.top(); top < block.area.bottom(); top += bandHeight) {
        const int rows = std::min(bandHeight, block.area.bottom() - top);
        const std::span<Gid> band = std::span(buffer).first(width * rows);
        const Result<std::size_t> filled = unpack(std::as_writable_bytes(band));
        if (!filled)
            return filled.error();
        if (*filled < band.size_bytes())
            return wrongCount(block, block.line, false);
        qFromLittleEndian<Gid>(band.data(), std::ssize(band), band.data());
        for (int row = 0; row < rows; ++row)
            visit({block.area.left(), top + row}, band.subspan(width * row, width));
    }
    std::array<std::byte, 1> extra{};
    const Result<std::size_t> more = unpack(extra);
    if (!more)
        return more.error();
    return *more == 0 ? Status(Done{}) : wrongCount(block, block.line, true);
}

Error damagedCells(const Block &block, const char *reason)
{
    return {.line = block.line,
            .cause = Tr::tr("The compressed cells are damaged: %1.")
                         .arg(reason ? QString(reason) : Tr::tr("they end too soon"))};
}

Status visitDeflated(const Block &block, QByteArray &packed, const Block::RowVisitor &visit)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    constexpr int zlibOrGzip = 32;
    inflateInit2(&stream, MAX_WBITS + zlibOrGzip);
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    const auto unpack = [&](std::span<std::byte> out) -> Result<std::size_t> {
        stream.next_out = reinterpret_cast<Bytef *>(out.data());
        stream.avail_out = static_cast<uInt>(out.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_STREAM_END && (status != Z_OK || stream.avail_out > 0))
            return damagedCells(block, stream.msg);
        return out.size() - stream.avail_out;
    };
    return visitUnpacked(block, unpack, visit);
}

Status visitZstd(const Block &block, const QByteArray &packed, const Block::RowVisitor &visit)
{
    const std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream(ZSTD_createDStream(),
                                                                            ZSTD_freeDStream);
    ZSTD_inBuffer in{packed.data(), static_cast<std::size_t>(packed.size()), 0};
    bool hasEnded = false;
    const auto unpack = [&](std::span<std::byte> bytes) -> Result<std::size_t> {
        ZSTD_outBuffer out{bytes.data(), bytes.size(), 0};
        while (out.pos < out.size && (!hasEnded || in.pos < in.size)) {
            const std::size_t status = ZSTD_decompressStream(stream.get(), &out, &in);
            if (ZSTD_isError(status))
                return damagedCells(block, ZSTD_getErrorName(status));
            hasEnded = status == 0;
            if (!hasEnded && in.pos == in.size && out.pos < out.size)
                return damagedCells(block, nullptr);
        }
        return out.pos;
    };
    return visitUnpacked(block, unpack, visit);
}

Status visitPlain(const Block &block, QByteArrayView rest, const Block::RowVisitor &visit)
{
    const auto unpack = [&](std::span<std::byte> out) -> Result<std::size_t> {
        const std::size_t length = std::min<std::size_t>(out.size(), rest.size());
        std::memcpy(out.data(), rest.data(), length);
        rest = rest.sliced(static_cast<qsizetype>(length));
        return length;
    };
    return visitUnpacked(block, unpack, visit);
}

std::optional<QByteArray> fromSpacedBase64(const QByteArray &text)
{
    constexpr auto strict = QByteArray::AbortOnBase64DecodingErrors;
    auto bytes = QByteArray::fromBase64Encoding(text.trimmed(), strict);
    if (!bytes)
        bytes = QByteArray::fromBase64Encoding(text.simplified().replace(" ", ""), strict);
    return bytes ? std::optional(std::move(bytes.decoded)) : std::nullopt;
}

} // namespace

Status requireRoom(std::int64_t cellsLeft, int line)
{
    if (cellsLeft >= 0)
        return Done{};
    return Error{.line = line,
                 .cause = Tr::tr("The layers are too large: the limit is %1 MB unpacked.")
                              .arg(limits::fileBytes / limits::megabyte)};
}

Result<Packing> packingOf(const Node &data)
{
    const QString encoding = data.value(u"encoding");
    const QString compression = data.value(u"compression");
    if (encoding.isEmpty() || encoding == u"csv")
        return Packing::Csv;
    if (encoding != u"base64")
        return data.error(Tr::tr("\"%1\" is not an encoding of Tiled's.").arg(encoding));
    if (compression.isEmpty())
        return Packing::Base64;
    if (compression == u"zlib" || compression == u"gzip")
        return Packing::Deflate;
    if (compression == u"zstd")
        return Packing::Zstd;
    return data.error(Tr::tr("\"%1\" is not a compression of Tiled's.").arg(compression));
}

Status Block::forEachRow(const RowVisitor &visit) const
{
    if (packing == Packing::Csv)
        return visitCsv(*this, visit);
    std::optional<QByteArray> packed = fromSpacedBase64(text);
    if (!packed)
        return Error{.line = line, .cause = Tr::tr("The cells are not valid base64.")};
    if (packing == Packing::Base64)
        return visitPlain(*this, *packed, visit);
    return packing == Packing::Zstd ? visitZstd(*this, *packed, visit)
                                    : visitDeflated(*this, *packed, visit);
}

} // namespace tw::tiled

#include "io/formats/tiled/celldata.h"
#include "model/base/tr.h"

#include <QScopeGuard>
#include <QThread>
#include <QtEndian>

#include <deque>
#include <future>

#include <zlib.h>

// Packing is the largest part of the time that a large map takes, so bands of it are packed side by
// side and joined into one zlib stream. The bytes do not depend on the number of processors.

namespace tw::tiled {
namespace {

struct PackedBand
{
    QByteArray bytes; ///< Empty if there was no memory.
    uLong checksum = 0;
    z_off_t length = 0;
};

PackedBand packBand(std::vector<Gid> gids, int effort, bool isLast)
{
    constexpr int usualMemory = 8;
    constexpr uLong flushBytes = 16;
    z_stream stream{};
    if (deflateInit2(&stream, effort, Z_DEFLATED, -MAX_WBITS, usualMemory, Z_DEFAULT_STRATEGY)
        != Z_OK)
        return {};
    const auto release = qScopeGuard([&] { deflateEnd(&stream); });
    qToLittleEndian<Gid>(gids.data(), std::ssize(gids), gids.data());
    stream.next_in = reinterpret_cast<Bytef *>(gids.data());
    stream.avail_in = static_cast<uInt>(gids.size() * sizeof(Gid));
    PackedBand band{.checksum = adler32(1, stream.next_in, stream.avail_in),
                    .length = static_cast<z_off_t>(stream.avail_in)};
    stream.avail_out = static_cast<uInt>(deflateBound(&stream, stream.avail_in) + flushBytes);
    band.bytes.resize(stream.avail_out);
    stream.next_out = reinterpret_cast<Bytef *>(band.bytes.data());
    deflate(&stream, isLast ? Z_FINISH : Z_SYNC_FLUSH);
    band.bytes.chop(stream.avail_out);
    return band;
}

} // namespace

Result<QByteArray> packCells(Size size, const std::function<void(int y, std::span<Gid>)> &fill)
{
    constexpr int cellsPerBand = 128 * 1024;
    constexpr int largeArea = 256 * 256;
    const bool isLarge = size.area() > largeArea;
    const int bandHeight = std::max(1, cellsPerBand / size.width);
    const auto width = static_cast<std::size_t>(size.width);

    QByteArray packed = isLarge ? "\x78\x01" : "\x78\x9c"; // zlib's header, which names the effort
    uLong checksum = 1;
    std::deque<std::future<PackedBand>> packing;
    for (int top = 0; top < size.height || !packing.empty();) {
        if (top < size.height && std::ssize(packing) <= QThread::idealThreadCount()) {
            const int rows = std::min(bandHeight, size.height - top);
            std::vector<Gid> gids(width * rows);
            for (int row = 0; row < rows; ++row)
                fill(top++, std::span(gids).subspan(width * row, width));
            packing.push_back(std::async(packBand, std::move(gids),
                                         isLarge ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION,
                                         top == size.height));
            continue;
        }
        const PackedBand band = packing.front().get();
        packing.pop_front();
        if (band.bytes.isEmpty())
            return Error{.cause = Tr::tr("There is not enough memory to pack the cells.")};
        packed += band.bytes;
        checksum = adler32_combine(checksum, band.checksum, band.length);
    }
    packed.resize(packed.size() + 4);
    qToBigEndian(static_cast<quint32>(checksum), packed.end() - 4);
    return packed.toBase64();
}

} // namespace tw::tiled

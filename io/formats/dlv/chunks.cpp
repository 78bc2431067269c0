#include "io/formats/dlv/chunks.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QtEndian>

#include <zlib.h>

namespace tw::dlv {
namespace {

constexpr QByteArrayView chunkMarker("TWCK");
constexpr qsizetype checksumSize = 4;
constexpr std::size_t mostChunks = 65536;

template<typename Number>
QByteArray bigEndian(Number number)
{
    QByteArray bytes(sizeof number, Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

template<typename Number>
Number numberAt(QByteArrayView bytes, qsizetype offset)
{
    return qFromBigEndian<Number>(bytes.data() + offset);
}

quint32 checksumOf(QByteArrayView bytes, quint32 start = 0)
{
    if (bytes.isEmpty())
        return start;
    return static_cast<quint32>(
        crc32_z(start, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size()));
}

/// A header's checksum starts from its offset, so that it holds nowhere else: the chunks of a .dlv
/// that is attached to a level are never taken for the bank's own.
QByteArray sealed(const QByteArray &fields, qint64 offset)
{
    return fields + bigEndian(checksumOf(fields, static_cast<quint32>(offset)));
}

bool isSealed(QByteArrayView header, qint64 offset)
{
    return numberAt<quint32>(header, header.size() - checksumSize)
           == checksumOf(header.chopped(checksumSize), static_cast<quint32>(offset));
}

Error overLimit(const QString &cause, qint64 limit, std::optional<qint64> offset = {})
{
    return {.byteOffset = offset, .cause = cause.arg(limit / limits::megabyte)};
}

Error bankTooLarge()
{
    return overLimit(Tr::tr("The bank is too large: the limit is %1 MB."), limits::bankBytes);
}

Error chunkTooLarge(std::optional<qint64> offset)
{
    return overLimit(Tr::tr("A level or attachment is too large: the limit is %1 MB."),
                     limits::fileBytes, offset);
}

Error tooManyChunks()
{
    return {.cause = Tr::tr("The bank has more than %1 parts.").arg(mostChunks)};
}

/// Ours, even with a damaged signature, if the checksum is that of a header with the right one.
Status requireOurHeader(const QByteArray &header)
{
    if (header.isEmpty())
        return Error{.cause = Tr::tr("The file is empty.")};
    const bool isWhole = header.size() == fileHeaderSize;
    if (!isWhole && signature.startsWith(header.left(signature.size())))
        return Error{.byteOffset = header.size(), .cause = Tr::tr("The file is cut short.")};
    if (header.startsWith(signature)
        || (isWhole && isSealed(signature.toByteArray() + header.mid(signature.size()), 0))) {
        return Done{};
    }
    return Error{.byteOffset = 0,
                 .cause = Tr::tr("This is not a Tilewright bank. It may come from the Amiga game "
                                 "Defektris, whose layout is not published: the two kinds of .dlv "
                                 "are not interchangeable.")};
}

Blob blobOfParts(const QByteArrayList &parts, qint64 size)
{
    return {[size] { return size; },
            [parts](qint64 offset, qint64 length) {
                QByteArray bytes;
                bytes.reserve(length);
                for (const QByteArray &part : parts) {
                    if (offset < part.size())
                        bytes.append(part.constData() + offset,
                                     std::min<qint64>(part.size() - offset, length - bytes.size()));
                    offset = std::max<qint64>(0, offset - part.size());
                }
                return bytes;
            }};
}

class ChunkReader
{
public:
    explicit ChunkReader(Blob file) : m_file(std::move(file)), m_end(m_file.size()) {}

    Result<Contents> read()
    {
        Status status = readFileHeader();
        while (status && m_offset < m_end)
            status = readChunk();
        if (!status)
            return status.error();
        if (m_sizeFault)
            m_contents.faults.push_back(*m_sizeFault);
        return std::move(m_contents);
    }

private:
    Status readFileHeader()
    {
        const Result<QByteArray> header = m_file.readPart(0, fileHeaderSize);
        if (!header)
            return header.error();
        if (const Status ours = requireOurHeader(*header); !ours)
            return ours;
        if (m_file.size() > limits::bankBytes)
            return bankTooLarge();
        if (!isSealed(*header, 0)) {
            m_contents.faults.push_back({0, Tr::tr("The file's header fails its checksum.")});
            return Done{};
        }
        constexpr int newest = static_cast<int>(Version::Two);
        if (const int found = numberAt<quint16>(*header, 8); found < 1 || found > newest) {
            return Error{.byteOffset = 8,
                         .cause =
                             Tr::tr("The bank has format version %1, and this Tilewright reads "
                                    "version %2. A newer one may open it.")
                                 .arg(found)
                                 .arg(newest)};
        }
        m_contents.promised = numberAt<quint16>(*header, 10);
        const qint64 size = numberAt<quint32>(*header, 12);
        m_end = std::min(size, m_file.size());
        if (size > m_file.size())
            m_sizeFault = Fault{m_end, Tr::tr("The file is cut short.")};
        else if (size < m_file.size())
            m_sizeFault = Fault{m_end, Tr::tr("There are bytes after the end of the bank.")};
        return Done{};
    }

    Status readChunk()
    {
        if (m_contents.chunks.size() + m_contents.faults.size() >= mostChunks)
            return tooManyChunks();
        const Result<QByteArray> header = m_file.readPart(m_offset, chunkHeaderSize);
        if (!header)
            return header.error();
        if (header->size() < chunkHeaderSize)
            return stopAtCut();
        if (!isChunkHeader(*header, m_offset)) {
            m_contents.faults.push_back({m_offset, Tr::tr("A chunk's header fails its checksum.")});
            return skipToNextChunk();
        }
        const Owner owner{numberAt<quint32>(*header, 8)};
        const qint64 length = numberAt<quint32>(*header, 12);
        if (length > limits::fileBytes)
            return chunkTooLarge(m_offset);
        if (length > m_end - m_offset - chunkHeaderSize)
            return stopAtCut();

        const Result<QByteArray> payload = m_file.readPart(m_offset + chunkHeaderSize, length);
        if (!payload)
            return payload.error();
        if (checksumOf(*payload) == numberAt<quint32>(*header, 16))
            m_contents.chunks.push_back({header->mid(4, 4), owner, *payload, m_offset});
        else
            m_contents.faults.push_back({m_offset, Tr::tr("A chunk fails its checksum."), owner});
        m_offset += chunkHeaderSize + length;
        return Done{};
    }

    static bool isChunkHeader(QByteArrayView header, qint64 offset)
    {
        return header.startsWith(chunkMarker) && isSealed(header, offset);
    }

    Status stopAtCut()
    {
        m_sizeFault = Fault{m_end, Tr::tr("The file is cut short.")};
        m_offset = m_end;
        return Done{};
    }

    /// The length in a damaged header means nothing, so the next header is searched for.
    Status skipToNextChunk()
    {
        constexpr qint64 stride = 65536;
        for (qint64 start = m_offset + 1; start < m_end; start += stride) {
            const Result<QByteArray> part = m_file.readPart(start, stride + chunkHeaderSize);
            if (!part)
                return part.error();
            for (qsizetype i = part->indexOf(chunkMarker);
                 i >= 0 && i + chunkHeaderSize <= part->size();
                 i = part->indexOf(chunkMarker, i + 1)) {
                if (isChunkHeader(QByteArrayView(*part).sliced(i, chunkHeaderSize), start + i)) {
                    m_offset = start + i;
                    return Done{};
                }
            }
        }
        m_offset = m_end;
        return Done{};
    }

    Blob m_file;
    qint64 m_offset = fileHeaderSize;
    qint64 m_end;
    std::optional<Fault> m_sizeFault;
    Contents m_contents;
};

} // namespace

QByteArray Chunk::packed() const
{
    return tag + bigEndian(static_cast<quint32>(owner)) + payload;
}

Chunk Chunk::unpacked(const QByteArray &bytes)
{
    const QByteArray head = bytes.leftJustified(8, '\0', true);
    return {head.left(4), Owner{numberAt<quint32>(head, 4)}, bytes.mid(8)};
}

Result<Contents> readChunks(const Blob &file)
{
    return ChunkReader(file).read();
}

Result<Blob> writeChunks(SlotMask filled, const std::vector<Chunk> &chunks, Version version)
{
    qint64 size = fileHeaderSize;
    for (const Chunk &chunk : chunks) {
        if (chunk.payload.size() > limits::fileBytes)
            return chunkTooLarge({});
        size += chunkHeaderSize + chunk.payload.size();
    }
    if (size > limits::bankBytes)
        return bankTooLarge();
    if (chunks.size() > mostChunks)
        return tooManyChunks();

    QByteArrayList parts{sealed(signature.toByteArray() + bigEndian(static_cast<quint16>(version))
                                    + bigEndian(static_cast<quint16>(filled.to_ulong()))
                                    + bigEndian(static_cast<quint32>(size)),
                                0)};
    for (qint64 offset = fileHeaderSize; const Chunk &chunk : chunks) {
        parts.append(sealed(chunkMarker.toByteArray() + chunk.tag
                                + bigEndian(static_cast<quint32>(chunk.owner))
                                + bigEndian(static_cast<quint32>(chunk.payload.size()))
                                + bigEndian(checksumOf(chunk.payload)),
                            offset));
        parts.append(chunk.payload);
        offset += chunkHeaderSize + chunk.payload.size();
    }
    const Blob file = blobOfParts(parts, size);
    file.keepInMemoryUpTo(limits::textBytes); // as when it is read
    return file;
}

} // namespace tw::dlv

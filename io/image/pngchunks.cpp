#include "io/image/pngchunks.h"

#include <QtEndian>

#include <zlib.h>

namespace tw {
namespace {

quint32 pngChecksum(QByteArrayView typeAndData)
{
    return static_cast<quint32>(
        crc32_z(0, reinterpret_cast<const Bytef *>(typeAndData.data()), typeAndData.size()));
}

void appendChunk(QByteArray &file, const PngChunk &chunk)
{
    const auto appendNumber = [&](quint32 number) {
        file.append(4, '\0');
        qToBigEndian(number, file.end() - 4);
    };
    appendNumber(static_cast<quint32>(chunk.data.size()));
    file.append(chunk.type).append(chunk.data);
    appendNumber(pngChecksum(QByteArrayView(file).last(chunk.type.size() + chunk.data.size())));
}

} // namespace

PngLayout PngLayout::of(const QByteArray &bytes)
{
    constexpr qint64 framing = 12; // length, type and checksum
    PngLayout layout{.rest = QByteArrayView(bytes).sliced(pngSignature.size())};
    while (layout.rest.size() >= framing && !layout.hasEnd()) {
        const char *chunk = layout.rest.data();
        const qint64 length = qFromBigEndian<quint32>(chunk);
        if (framing + length > layout.rest.size())
            break;
        layout.chunks.push_back(
            {{chunk + 4, 4},
             {chunk + 8, length},
             pngChecksum({chunk + 4, length + 4}) == qFromBigEndian<quint32>(chunk + 8 + length)});
        layout.rest = layout.rest.sliced(framing + length);
    }
    return layout;
}

const PngChunk *PngLayout::find(QByteArrayView type) const
{
    const auto found = std::ranges::find(chunks, type, &PngChunk::type);
    return found == chunks.end() ? nullptr : &*found;
}

QByteArray PngLayout::joined() const
{
    QByteArray file = pngSignature.toByteArray();
    for (const PngChunk &chunk : chunks)
        appendChunk(file, chunk);
    if (hasEnd())
        file.append(rest);
    else
        appendChunk(file, {"IEND"});
    return file;
}

QByteArray withoutPngRemarks(const QByteArray &bytes)
{
    if (!bytes.startsWith(pngSignature))
        return bytes;
    PngLayout layout = PngLayout::of(bytes);
    std::erase_if(layout.chunks, [](const PngChunk &chunk) {
        static const QByteArrayList remarks{"tEXt", "zTXt", "iTXt", "tIME", "eXIf"};
        return remarks.contains(chunk.type);
    });
    return layout.joined();
}

} // namespace tw

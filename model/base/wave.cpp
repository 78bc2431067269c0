#include "model/base/wave.h"

#include "model/base/tr.h"

#include <QtEndian>

namespace tw {
namespace {

Result<Wave> readWaveFormat(const QByteArray &chunk)
{
    constexpr int pcm = 1;
    constexpr int extensible = 0xfffe;
    if (chunk.size() < 16)
        return Error{.cause = Tr::tr("Its format chunk is cut short.")};
    const auto word = [&](qsizetype at) { return qFromLittleEndian<quint16>(chunk.data() + at); };
    const int encoding = word(0) == extensible && chunk.size() >= 26 ? word(24) : word(0);
    const Wave wave{.channels = word(2),
                    .sampleRate = qFromLittleEndian<qint32>(chunk.data() + 4),
                    .bitsPerSample = word(14),
                    .isExtensible = word(0) == extensible};
    if (encoding != pcm)
        return Error{.cause = Tr::tr("It is compressed or floating-point, not PCM.")};
    if (wave.bitsPerSample != 8 && wave.bitsPerSample != 16)
        return Error{.cause = Tr::tr("It is %1-bit, not 8- or 16-bit.").arg(wave.bitsPerSample)};
    if (wave.channels != 1 && wave.channels != 2)
        return Error{.cause = Tr::tr("It has %1 channels, not one or two.").arg(wave.channels)};
    if (wave.sampleRate <= 0)
        return Error{.cause = Tr::tr("It has no sample rate.")};
    return wave;
}

} // namespace

Result<Wave> readWave(const Blob &file)
{
    constexpr qint64 riffHeaderSize = 12;
    constexpr qint64 chunkHeaderSize = 8;
    constexpr qint64 longestFormat = 40;
    constexpr int mostChunks = 1000;

    const Result<QByteArray> riff = file.readPart(0, riffHeaderSize);
    if (!riff)
        return riff.error();
    if (!riff->startsWith("RIFF") || riff->mid(8) != "WAVE")
        return Error{.cause = Tr::tr("It is not a WAV file.")};

    Result<Wave> wave = Error{.cause = Tr::tr("It has no format chunk before its samples.")};
    qint64 offset = riffHeaderSize;
    for (int i = 0; i < mostChunks; ++i) {
        const Result<QByteArray> chunk = file.readPart(offset, chunkHeaderSize + longestFormat);
        if (!chunk || chunk->size() < chunkHeaderSize)
            break;
        const qint64 size = qFromLittleEndian<quint32>(chunk->data() + 4);
        offset += chunkHeaderSize;
        if (chunk->startsWith("fmt ")) {
            wave = readWaveFormat(chunk->mid(chunkHeaderSize, size));
            if (wave)
                wave->formatOffset = offset;
        }
        if (chunk->startsWith("data")) {
            if (wave) {
                wave->dataOffset = offset;
                wave->dataSize = std::min(size, file.size() - offset);
                wave->overstatesSize = size > wave->dataSize;
            }
            return wave;
        }
        offset += size + size % 2;
    }
    return Error{.cause = Tr::tr("It has no samples.")};
}

Result<Blob> withPlainHeader(const Blob &file)
{
    const Result<Wave> wave = readWave(file);
    if (!wave)
        return wave.error();
    Result<QByteArray> bytes = file.read();
    if (!bytes)
        return bytes.error();
    const qint64 frameSize = wave->channels * wave->bitsPerSample / 8;
    const qint64 wholeFrames = wave->dataSize - wave->dataSize % frameSize;
    if (wave->overstatesSize) {
        bytes->truncate(wave->dataOffset + wholeFrames);
        qToLittleEndian(static_cast<quint32>(wholeFrames), bytes->data() + wave->dataOffset - 4);
    }
    if (wave->isExtensible) {
        constexpr quint32 plainSize = 16;
        char *format = bytes->data() + wave->formatOffset;
        const qint64 size = qFromLittleEndian<quint32>(format - 4);
        qToLittleEndian(plainSize, format - 4);
        qToLittleEndian(quint16{1}, format);
        bytes->remove(wave->formatOffset + plainSize, size + size % 2 - plainSize);
    }
    qToLittleEndian(static_cast<quint32>(bytes->size() - 8), bytes->data() + 4);
    return Blob(*bytes);
}

} // namespace tw

#pragma once

#include "model/base/blob.h"

namespace tw {

/// Where the samples of a WAV file lie, and how to play them.
struct Wave
{
    int channels = 0;
    int sampleRate = 0;
    int bitsPerSample = 0;
    qint64 dataOffset = 0;
    qint64 dataSize = 0;
    qint64 formatOffset = 0;     ///< That of the format chunk's content.
    bool isExtensible = false;   ///< Its header is WAVE_FORMAT_EXTENSIBLE.
    bool overstatesSize = false; ///< As when it was written to a pipe, or cut short.
};

/// Reads just the headers. Anything but 8- or 16-bit PCM, mono or stereo, is an error.
Result<Wave> readWave(const Blob &file);
/// The file with a plain PCM header that gives its true sizes. Its other chunks stay.
Result<Blob> withPlainHeader(const Blob &file);

} // namespace tw

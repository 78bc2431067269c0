#pragma once

#include "model/blob.h"

namespace tw {

/// Where the samples of a WAV file lie, and how to play them.
struct Wave
{
    int channels = 0;
    int sampleRate = 0;
    int bitsPerSample = 0;
    qint64 dataOffset = 0;
    qint64 dataSize = 0;
};

/// Reads just the headers. Anything but 8- or 16-bit PCM, mono or stereo, is an error.
Result<Wave> readWave(const Blob &file);

} // namespace tw

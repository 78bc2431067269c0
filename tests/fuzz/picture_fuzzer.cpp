#include "io/image/picture.h"

/// PNG and BMP. What reads must come back the same from our own PNG.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    constexpr std::int64_t quickToWrite = 4096;
    const auto picture = tw::readPicture(
        QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    if (picture && picture->pixels.size().area() <= quickToWrite
        && tw::readPng(*tw::writePng(picture->pixels))->pixels != picture->pixels) {
        std::abort();
    }
    return 0;
}

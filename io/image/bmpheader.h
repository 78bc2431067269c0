#pragma once

#include "model/base/result.h"

#include <QByteArray>

#include <array>

namespace tw {

/// What a BMP says ahead of its pixels.
struct BmpHeader
{
    static constexpr qint64 fileHeaderSize = 14;
    /// OS/2's first header has 16-bit sizes and no packing.
    static constexpr qint64 coreSize = 12;
    static constexpr qint64 plainSize = 40;
    static constexpr qint64 secondOs2Size = 64;
    static constexpr qint64 largestSize = 124;

    /// Where each field lies in the file.
    enum Field : std::uint8_t {
        FileSize = 2,
        PixelsAt = 10,
        HeaderSize = 14,
        Width = 18,
        CoreHeight = 20,
        Height = 22,
        CoreDepth = 24,
        Planes = 26,
        Depth = 28,
        Packing = 30,
        PixelBytes = 34,
        ColourCount = 46,
        Masks = 54,
        ColourSpace = 70,
        ProfileAt = 126,
    };
    enum Packings : std::uint8_t { Plain, Runs8, Runs4, BitFields, AlphaBitFields = 6 };

    explicit BmpHeader(const QByteArray &file);

    bool isCore() const { return size == coreSize; }
    bool hasRuns() const { return packing == Runs8 || packing == Runs4; }
    bool hasPalette() const { return depth <= 8; }
    qint64 strideFor(qint64 pixels) const { return (pixels * depth + 31) / 32 * 4; }
    qint64 paletteAt() const { return fileHeaderSize + size; }
    qint64 paletteEntrySize() const { return isCore() ? 3 : 4; }
    /// How many colours the file has.
    qint64 paletteSize() const;
    /// Refuses what we cannot decode, or a file of `fileSize` cannot hold.
    Status check(qint64 fileSize) const;

    qint64 pixelsAt;
    qint64 size;
    qint64 width;
    qint64 height;
    bool isTopDown;
    qint64 depth;
    qint64 packing;
    qint64 pixelBytes;
    qint64 colourCount;
    std::array<std::uint32_t, 4> masks{}; ///< Red, green, blue and alpha.
};

} // namespace tw

#include "io/image/bmpheader.h"

#include "io/image/picture.h"
#include "model/base/tr.h"

#include <QtEndian>

#include <bit>

namespace tw {

BmpHeader::BmpHeader(const QByteArray &file)
{
    const QByteArray bytes = file.left(ColourSpace).leftJustified(ColourSpace, '\0');
    const auto number = [&](qsizetype at) { return qFromLittleEndian<qint32>(bytes.data() + at); };
    const auto half = [&](qsizetype at) { return qFromLittleEndian<quint16>(bytes.data() + at); };
    pixelsAt = number(PixelsAt);
    size = number(HeaderSize);
    width = isCore() ? half(Width) : number(Width);
    height = std::abs(qint64{isCore() ? half(CoreHeight) : number(Height)});
    isTopDown = !isCore() && number(Height) < 0;
    depth = half(isCore() ? CoreDepth : Depth);
    packing = isCore() ? 0 : number(Packing);
    pixelBytes = isCore() ? 0 : number(PixelBytes);
    colourCount = isCore() ? 0 : number(ColourCount);
    // Some programs leave the offset out.
    if (pixelsAt == 0 && packing == Plain && !hasPalette())
        pixelsAt = paletteAt();

    constexpr qint64 smallestWithAlpha = 56;
    constexpr std::uint32_t topByte = 0xff000000U;
    const auto mask = [&](int i) { return static_cast<std::uint32_t>(number(Masks + 4 * i)); };
    const bool hasAlphaMask =
        packing == AlphaBitFields || (size >= smallestWithAlpha && size != secondOs2Size);
    if (packing == BitFields || packing == AlphaBitFields)
        masks = {mask(0), mask(1), mask(2), hasAlphaMask ? mask(3) : 0};
    else if (depth == 16)
        masks = {0x7c00, 0x03e0, 0x001f, 0};
    else
        masks = {0xff0000, 0xff00, 0xff,
                 depth == 32 && hasAlphaMask && mask(3) == topByte ? topByte : 0};
}

qint64 BmpHeader::paletteSize() const
{
    if (!hasPalette())
        return 0;
    const qint64 most = qint64{1} << depth;
    return std::min({colourCount > 0 ? colourCount : most, most,
                     (pixelsAt - paletteAt()) / paletteEntrySize()});
}

Status BmpHeader::check(qint64 fileSize) const
{
    if (const Status allowed = requireLevelSize(width, height); !allowed)
        return allowed;
    const bool hasMasks = packing == BitFields || packing == AlphaBitFields;
    const std::array<qint64, 7> depths{1, 2, 4, 8, 16, 24, 32};
    if (std::ranges::count(depths, depth) == 0
        || !(packing == Plain || (packing == Runs8 && depth == 8)
             || (packing == Runs4 && depth == 4) || (hasMasks && (depth == 16 || depth == 32)))) {
        return Error{.byteOffset = Depth,
                     .cause = Tr::tr("A BMP of %1 bits a pixel with compression %2 cannot be read.")
                                  .arg(depth)
                                  .arg(packing)};
    }
    const auto isBroken = [](std::uint32_t mask) {
        return std::popcount(mask) + std::countr_zero(mask) + std::countl_zero(mask) < 32;
    };
    if (std::ranges::any_of(masks, isBroken) || (masks[0] | masks[1] | masks[2]) == 0)
        return Error{.byteOffset = Masks, .cause = Tr::tr("The BMP's colour masks are damaged.")};
    if (pixelsAt < paletteAt() || (hasPalette() && paletteSize() < 1)
        || (hasRuns() && pixelBytes < 0))
        return Error{.byteOffset = PixelsAt, .cause = Tr::tr("The BMP's header is damaged.")};
    const qint64 needed =
        hasRuns() ? pixelBytes : strideFor(width) * (height - 1) + (width * depth + 7) / 8;
    if (pixelsAt + needed > fileSize)
        return Error{.byteOffset = fileSize, .cause = Tr::tr("The BMP is cut short.")};
    return Done{};
}

} // namespace tw

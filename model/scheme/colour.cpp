#include "model/scheme/colour.h"

namespace tw::scheme {
namespace {

constexpr int fullChannel = 255;
constexpr int hueSectors = 6;

std::uint8_t roundedHalfUp(int numerator, int denominator)
{
    return static_cast<std::uint8_t>((2 * numerator + denominator) / (2 * denominator));
}

} // namespace

Pixel rgbOf(Hsv hsv)
{
    const int turn = hueSectors * (hsv.hue % fullChannel);
    const auto faded = [hsv](int by) {
        constexpr int square = fullChannel * fullChannel;
        return roundedHalfUp(hsv.value * (square - hsv.saturation * by), square);
    };
    const std::uint8_t most = hsv.value;
    const std::uint8_t least = faded(fullChannel);
    const int sector = turn / fullChannel;
    const int within = turn % fullChannel;
    const std::uint8_t middle = faded(sector % 2 == 0 ? fullChannel - within : within);
    switch (sector) {
    case 0:
        return {most, middle, least};
    case 1:
        return {middle, most, least};
    case 2:
        return {least, most, middle};
    case 3:
        return {least, middle, most};
    case 4:
        return {middle, least, most};
    default:
        return {most, least, middle};
    }
}

Hsv hsvOf(Pixel rgb)
{
    const std::uint8_t most = std::max(rgb.red, std::max(rgb.green, rgb.blue));
    const int spread = most - std::min(rgb.red, std::min(rgb.green, rgb.blue));
    if (spread == 0)
        return {0, 0, most};
    // Angles are counted in sectors times `spread`, which keeps them whole.
    const int circle = hueSectors * spread;
    const int angle = most == rgb.red     ? rgb.green - rgb.blue
                      : most == rgb.green ? 2 * spread + rgb.blue - rgb.red
                                          : 4 * spread + rgb.red - rgb.green;
    return {roundedHalfUp(fullChannel * ((angle + circle) % circle), circle),
            roundedHalfUp(fullChannel * spread, most), most};
}

Pixel Colour::rgb() const
{
    return notation == Notation::Rgb ? Pixel{first, second, third} : rgbOf({first, second, third});
}

Hsv Colour::hsv() const
{
    return notation == Notation::Hsv ? Hsv{first, second, third} : hsvOf({first, second, third});
}

Colour Colour::speltIn(Notation wanted) const
{
    if (wanted == notation)
        return *this;
    if (wanted == Notation::Rgb)
        return of(rgb());
    const Hsv nearest = hsv();
    return rgbOf(nearest) == rgb() ? of(nearest) : *this;
}

} // namespace tw::scheme

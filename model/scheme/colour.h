#pragma once

#include "model/level/grid.h"

namespace tw::scheme {

/// The game's HSV, in which hue too runs from 0 to 255 and both ends are red. It is not Qt's.
struct Hsv
{
    std::uint8_t hue = 0;
    std::uint8_t saturation = 0;
    std::uint8_t value = 0;

    friend constexpr bool operator==(Hsv, Hsv) = default;
};

Pixel rgbOf(Hsv hsv);
/// The nearest that the scale has: most colours do not come back from it exactly.
Hsv hsvOf(Pixel rgb);

enum class Notation : std::uint8_t { Rgb, Hsv };

/// A colour as a file spells it. Two spellings of one colour are not equal.
struct Colour
{
    Notation notation = Notation::Rgb;
    std::uint8_t first = 0;
    std::uint8_t second = 0;
    std::uint8_t third = 0;

    static Colour of(Pixel rgb) { return {Notation::Rgb, rgb.red, rgb.green, rgb.blue}; }
    static Colour of(Hsv hsv) { return {Notation::Hsv, hsv.hue, hsv.saturation, hsv.value}; }

    Pixel rgb() const;
    Hsv hsv() const;
    /// Exactly this colour: in `wanted` if that can say it, and otherwise in RGB.
    Colour speltIn(Notation wanted) const;

    friend constexpr bool operator==(Colour, Colour) = default;
};

} // namespace tw::scheme

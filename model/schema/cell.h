#pragma once

#include <cstdint>

namespace tw {

/// Which of a level's grids is meant. Entities stand on the main one.
enum class GridIndex : std::uint8_t { Main = 0 };

/// What one place of a grid holds. Its game gives it a meaning: a small number, or a pixel.
enum class Cell : std::uint32_t {};

/// A pixel as a cell is 0xTTRRGGBB, where TT is 255 - alpha: an opaque one is just its RGB.
struct Pixel
{
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Pixel, Pixel) = default;
};

constexpr std::uint32_t bitsOf(Cell cell)
{
    return static_cast<std::uint32_t>(cell);
}

constexpr Cell cellOf(Pixel pixel)
{
    return Cell{(255U - pixel.alpha) << 24U | std::uint32_t{pixel.red} << 16U
                | std::uint32_t{pixel.green} << 8U | pixel.blue};
}

constexpr Pixel pixelOf(Cell cell)
{
    const std::uint32_t bits = bitsOf(cell);
    return {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
            static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(255U - (bits >> 24U))};
}

constexpr Cell opaque(Cell cell)
{
    return Cell{bitsOf(cell) & 0xffffffU};
}

/// One byte of a cell, by its lowest bit. Transparency is 255 - alpha.
enum class Channel : std::uint8_t { Blue = 0, Green = 8, Red = 16, Transparency = 24 };

} // namespace tw

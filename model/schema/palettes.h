#pragma once

#include "model/schema/cell.h"

#include <QString>

#include <array>
#include <optional>

namespace tw {

/// Four RGB vectors a, b, c, d: each channel is a + b * cos(2 pi (c t + d)), clamped to 0..1.
struct CosinePalette
{
    std::array<double, 12> numbers{};

    Pixel colourAt(double t) const;
    /// "[[0.500 0.500 0.500] [...] [...] [...]]", with more decimals only where they are needed.
    QString text() const;
    /// Finds twelve numbers, however they are bracketed and separated, decimal commas included.
    static std::optional<CosinePalette> fromText(const QString &text);

    friend bool operator==(const CosinePalette &, const CosinePalette &) = default;
};

/// Sixteen colours, each red, green and blue from 0 to 15.
struct IndexedPalette
{
    static constexpr int channelMaximum = 15;
    using Channels = std::array<std::uint8_t, 3>;
    std::array<Channels, 16> colours{};

    Pixel colourAt(std::size_t index) const;
    /// Three hex digits a colour, with spaces between.
    QString text() const;
    static std::optional<IndexedPalette> fromText(const QString &text);

    friend bool operator==(const IndexedPalette &, const IndexedPalette &) = default;
};

} // namespace tw

#pragma once

#include "model/level/grid.h"

#include <QJsonValue>
#include <QString>

#include <map>
#include <optional>
#include <variant>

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

using Value = std::variant<bool, int, CosinePalette, IndexedPalette, double, QString>;
/// By `PropertySpec::key`. A level has a value of the right type for every property of its game.
using Properties = std::map<QString, Value>;

/// Exact, and the same in every locale.
QString valueToText(const Value &value);
/// Reads a value of the same type as `example`.
std::optional<Value> valueFromText(const QString &text, const Value &example);
QJsonValue valueToJson(const Value &value);

} // namespace tw

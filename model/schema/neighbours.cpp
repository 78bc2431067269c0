#include "model/schema/neighbours.h"

#include <QRegularExpression>

#include <bit>

namespace tw {
namespace {

constexpr std::array compassNames{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

std::vector<Neighbours> patternsKeptBy(Neighbours (*reduced)(Neighbours))
{
    std::vector<Neighbours> patterns;
    for (unsigned bits = 0; bits <= bitsOf(Neighbours::All); ++bits) {
        if (const auto pattern = static_cast<Neighbours>(bits); reduced(pattern) == pattern)
            patterns.push_back(pattern);
    }
    return patterns;
}

} // namespace

const std::vector<Neighbours> &allPatterns()
{
    static const std::vector<Neighbours> patterns = patternsKeptBy(patternOf);
    return patterns;
}

const std::vector<Neighbours> &sidePatterns()
{
    static const std::vector<Neighbours> patterns = patternsKeptBy(sidesOf);
    return patterns;
}

int distanceBetween(Neighbours a, Neighbours b)
{
    const auto different = static_cast<Neighbours>(bitsOf(a) ^ bitsOf(b));
    return 4 * std::popcount(bitsOf(sidesOf(different))) + std::popcount(bitsOf(different));
}

QString patternText(Neighbours pattern)
{
    QStringList names;
    for (std::size_t i = 0; i < compassNames.size(); ++i) {
        if (hasNeighbour(pattern, i))
            names.append(compassNames[i]);
    }
    return names.isEmpty() ? "none" : names.join(u' ');
}

std::optional<Neighbours> patternFromText(const QString &text)
{
    static const QRegularExpression gap(R"([\s,;+_-]+)");
    const QStringList words = text.toLower().split(gap, Qt::SkipEmptyParts);
    if (words == QStringList{"none"})
        return Neighbours::None;
    unsigned bits = 0;
    for (const QString &word : words) {
        const auto *name = std::ranges::find(compassNames, word);
        if (name == compassNames.end())
            return {};
        bits |= 1U << static_cast<unsigned>(name - compassNames.begin());
    }
    const auto pattern = static_cast<Neighbours>(bits);
    return patternOf(pattern) == pattern ? std::optional(pattern) : std::nullopt;
}

} // namespace tw

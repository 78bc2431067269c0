#pragma once

#include "model/play/play.h"

#include <numbers>

namespace tw {

/// The finaliser of SplitMix64.
constexpr std::uint64_t mixedBits(std::uint64_t bits)
{
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

/// Chance for play cores: SplitMix64. The standard distributions differ between libraries, and a
/// seed must replay everywhere.
class Dice
{
public:
    explicit Dice(Seed seed) : m_state(static_cast<std::uint32_t>(seed)) {}

    /// From 0 up to, but without, `count`, which must be positive.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    /// As if that many numbers had been drawn.
    void skip(std::uint64_t count) { m_state += count * stride; }
    /// From 0 up to, but without, 1.
    double fraction()
    {
        return static_cast<double>(next() >> 11U) / static_cast<double>(1ULL << 53U);
    }
    /// Around 0, with a standard deviation of 1.
    double deviation()
    {
        return (fraction() + fraction() + fraction() + fraction() - 2) * std::numbers::sqrt3;
    }
    Seed seed() { return static_cast<Seed>(next()); }

    bool succeeds(int percent) { return below(100) < percent; }

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15U;
    std::uint64_t next() { return mixedBits(m_state += stride); }

    std::uint64_t m_state;
};

} // namespace tw

#pragma once

#include "model/compare/pairing.h"

#include <unordered_map>

namespace tw {

/// Which items of a list are which in a later version of it, in whatever order they are there.
struct Matching
{
    Partners partners; ///< For each earlier item.
    Partners sources;  ///< For each later item.
    /// For each earlier item: false if it may have become another than its partner, or none.
    std::vector<bool> isSure;

    Matching(std::size_t earlierCount, std::size_t laterCount)
        : partners(earlierCount), sources(laterCount), isSure(earlierCount, true)
    {}

    void pair(int earlier, int later)
    {
        partners[earlier] = later;
        sources[later] = earlier;
    }

    /// Pairs the items that are still free and have the same hash, in their order. `isSureOf` gets
    /// the earlier index of a pair, and how many of the earlier and the later ones have its hash.
    template<typename EarlierHash, typename LaterHash, typename IsSureOf>
    void pairEquals(EarlierHash earlierHash, LaterHash laterHash, IsSureOf isSureOf)
    {
        std::unordered_map<std::size_t, std::array<std::vector<int>, 2>> groups;
        for (int i = 0; i < std::ssize(partners); ++i) {
            if (!partners[i])
                groups[earlierHash(i)][0].push_back(i);
        }
        for (int j = 0; j < std::ssize(sources); ++j) {
            if (!sources[j])
                groups[laterHash(j)][1].push_back(j);
        }
        for (const auto &entry : groups) {
            const auto &[earlier, later] = entry.second;
            for (std::size_t n = 0; n < std::min(earlier.size(), later.size()); ++n) {
                pair(earlier[n], later[n]);
                isSure[earlier[n]] = isSureOf(earlier[n], earlier.size(), later.size());
            }
        }
    }
};

} // namespace tw

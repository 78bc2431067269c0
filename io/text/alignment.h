#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace tw {

/// For each item of a list, the index of the item of an older list that it is, perhaps changed; or
/// nothing if it is new. The indices only ever rise.
using ItemSources = std::vector<std::optional<std::size_t>>;

struct ItemComparison
{
    std::size_t oldCount = 0;
    std::size_t newCount = 0;
    std::function<bool(std::size_t before, std::size_t now)> isSame;
    /// At 0, the one cannot have become the other.
    std::function<int(std::size_t before, std::size_t now)> likeness;
    /// Past this many pairs of changed items, all of those count as new.
    std::size_t mostPairs = 1'000'000;
};

/// The pairing with the greatest likeness in all.
ItemSources alignItems(const ItemComparison &items);

} // namespace tw

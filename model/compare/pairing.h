#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace tw {

/// For each item of one list, its index in another, if it is there.
using Partners = std::vector<std::optional<int>>;

/// Which items of a sequence are which in a later version of it, where none has passed another.
struct Pairing
{
    /// For each earlier item. Items are never both removed and added between two that are paired.
    Partners partners;
    /// For each earlier item: false if a pairing that is about as good gives it another partner.
    std::vector<bool> isSure;
    int laterCount = 0;
    int gaps = 0;    ///< The stretches of removed or of added items.
    int gapCost = 0; ///< What those cost.

    /// Each item where it was, as far as both sequences go.
    static Pairing inPlace(int earlierCount, int laterCount);

    int earlierCount() const { return static_cast<int>(partners.size()); }
    bool isUnmoved() const { return gaps == 0; }
    /// For each later item, the earlier one that it is.
    Partners sources() const;
    /// The earlier and the later index of each item that has both.
    std::vector<std::pair<int, int>> pairs() const;
    /// Where a place goes. One on a removed item goes to the nearest before it that is left, and
    /// one outside the sequence stays as far outside.
    int placeOf(int earlier) const;
};

struct PairingCosts
{
    std::vector<int> removing; ///< For each earlier item.
    std::vector<int> adding;   ///< For each later one.
    int opening = 0;           ///< For each gap, besides its items.
    std::function<int(int earlier, int later)> pairing;
    /// By how much a pairing must beat another to be sure, unless it pairs only equal items.
    int margin = 0;
    /// How far items can have shifted, besides what the change of their number accounts for.
    int reach = 128;
};

/// The cheapest. Of several, it is the one whose gaps come last, as in git. Unlike a text diff, it
/// also pairs items that are only alike. Tens of thousands of items are left in place, none of them
/// sure.
Pairing cheapestPairing(const PairingCosts &costs);

/// The cheapest pairing of two lists that mostly begin alike. `cost` is 0 for equal items, and
/// `gapCost` is that of each removed or added one.
Partners pairChanged(int earlierCount, int laterCount, int gapCost,
                     const std::function<int(int earlier, int later)> &cost);

/// How much two sorted lists of hashes have in common, from 0 to 1.
double sharedPart(std::span<const std::size_t> a, std::span<const std::size_t> b);

} // namespace tw

#pragma once

#include "model/compare/threeway.h"

/// The order of the items of a merged list, such as levels or entities.
namespace tw {

struct MergedOrder
{
    std::vector<std::size_t> items; ///< Indices into the histories.
    bool isDisputed = false;        ///< Both sides reordered the same items, and the order is ours.
};

/// Each side may have reordered its own stretch. An item that only one side has stays ahead of the
/// one that follows it there.
MergedOrder mergedOrder(const std::vector<History> &items);

/// The slot of one level of a merge in each version that has it. Ours or theirs does.
using SlotHistory = Three<std::optional<Slot>>;

/// A slot for each level of a merge. `keys` is empty, or has for each what it is sorted by. With
/// `keepsGaps`, a level goes to the very slot that a side gave it if all of them can.
std::vector<Slot> mergedSlots(const std::vector<SlotHistory> &levels,
                              const std::vector<QString> &keys, bool keepsGaps,
                              Conflicts &conflicts);

} // namespace tw

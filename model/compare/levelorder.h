#pragma once

#include "model/compare/threeway.h"

namespace tw {

/// The slot of one level of a merge in each version that has it. Ours or theirs does.
using SlotHistory = Three<std::optional<Slot>>;

/// A slot for each level of a merge. `keys` is empty, or has for each what it is sorted by. With
/// `keepsGaps`, a level goes to the very slot that a side gave it if all of them can.
std::vector<Slot> mergedSlots(const std::vector<SlotHistory> &levels,
                              const std::vector<QString> &keys, bool keepsGaps,
                              Conflicts &conflicts);

} // namespace tw

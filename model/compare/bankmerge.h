#pragma once

#include "model/bank/bank.h"
#include "model/compare/levelmerge.h"

namespace tw {

struct BankMerge
{
    Bank bank;
    Conflicts conflicts;
};

/// Merges level by level, wherever each has been moved. As far as `capacity` allows, a conflict
/// drops no level: one that a side edited and the other removed stays, so do two that were added in
/// one place, and their version of a level that cannot be merged comes last.
Result<BankMerge> mergeBanks(const Three<Bank> &banks, int capacity, const Storage &storage = {});

} // namespace tw

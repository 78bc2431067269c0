#pragma once

#include "model/bank/bank.h"

/// How many levels a bank may have, if some format is to hold it.
namespace tw {

/// Null for a bank that is empty, or mixes games.
const Game *soleGameOf(const Bank &bank);
/// The highest slot that can be saved for levels of `game`, or with null for those of several.
int mostSlotsFor(const Game *game);
/// Whether any format holds the bank, so that it can be opened again.
bool canBeSaved(const Bank &bank);

} // namespace tw

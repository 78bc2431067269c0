#pragma once

#include "model/bank/bank.h"

#include <set>

/// The operations of the level bank. A refused one changes nothing. A play count that matched the
/// number of levels keeps matching. `capacity` is the highest slot that the bank's format has.
/// A level keeps its file, unless it leaves or enters one that holds several levels.
namespace tw {

/// A new level for the bank. Where a described game's first few levels have one size, it has that
/// too, since the game may read no other.
Level defaultLevelFor(const Game &game, const Bank &bank);

/// Puts `level` at `slot`, moving the levels from there to the next empty slot along by one.
Status insertLevel(Bank &bank, Slot slot, LevelRef level, int capacity);
/// Fills the first empty slot, and says which that was.
Result<Slot> appendLevel(Bank &bank, LevelRef level, int capacity);
/// The new level takes over the file of the one that was there.
Status replaceLevel(Bank &bank, Slot slot, LevelRef level, int capacity);
Status swapLevels(Bank &bank, Slot first, Slot second, int capacity);
Status copyLevel(Bank &bank, Slot from, Slot to, int capacity);
/// Takes a level to another slot; if that holds one, the slots between shift to make room.
Status moveLevel(Bank &bank, Slot from, Slot to, int capacity);
Status deleteLevel(Bank &bank, Slot slot);
/// Inserts them one after the other from `slot` on, as `insertLevel` would.
Status insertLevels(Bank &bank, Slot slot, const std::vector<LevelRef> &levels, int capacity);
/// Puts the `chosen` levels together, in their order, ahead of the level at `before` or, if there
/// is none from there on, last. The same slots stay filled, and the menu level stays where it is.
void gatherLevels(Bank &bank, const std::set<Slot> &chosen, Slot before);
/// Renumbers the levels 1 to n, in their order.
void closeGaps(Bank &bank);

} // namespace tw

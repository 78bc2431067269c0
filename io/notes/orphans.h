#pragma once

#include "model/bank/bank.h"

/// Notes whose level can no longer be found. They are kept until the user gives them to a level or
/// forgets them.
namespace tw {

constexpr const char *orphanedNotesCode = "notes-orphaned";
/// In place of that, if they hold a recorded win.
constexpr const char *orphanedWinCode = "win-orphaned";

std::vector<OrphanedNotes> orphansOf(const Bank &bank);
/// "lake.txt", or "pack.sok:3" for a level that was not the first of its file.
QString placeOf(const OrphanedNotes &orphan);
/// That, with the level's name if it had one.
QString labelOf(const OrphanedNotes &orphan);
/// A warning for each. Their files are given from the bank's folder.
Problems orphanProblems(const Bank &bank);

/// Refuses a level that has notes of its own.
Status adoptOrphan(Bank &bank, const OrphanedNotes &orphan, Slot slot);
void forgetOrphans(Bank &bank, const std::function<bool(const OrphanedNotes &)> &isMeant);

} // namespace tw

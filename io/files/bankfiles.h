#pragma once

#include "io/disk/lock.h"
#include "io/files/export.h"
#include "io/formats/registry.h"
#include "model/convert/mapping.h"

namespace tw {

/// What to lock in order to read the bank or the scheme that `path` leads to.
std::vector<Claim> claimsToRead(const QString &path);
/// What to lock in order to change that document, from reading it until it is saved.
std::vector<Claim> claimsToChange(const QString &path);

/// Undoes a save that was cut short wherever one of the bank at `path` could have been: above, at
/// and just below it. A save of other files that cannot be undone is no error here, nor is a
/// damaged record.
Status recoverAround(const QString &path);
/// Rolls back any save that was cut short at `path`, and keeps other saves out while it is read.
Result<Lock> lockForReading(const QString &path);

/// Reads the bank at `path` from the disk, under that lock.
Result<Opened> openBank(const QString &path);

/// The store, which from now on notices a notes file that appears beside its levels.
Store awaitingNotes(Store store, const Format &format);

Result<Mapping> readMapping(const QString &path);

} // namespace tw

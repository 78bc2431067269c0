#pragma once

#include "io/disk/export.h"
#include "io/disk/lock.h"
#include "io/formats/registry.h"

namespace tw {

/// Rolls back any save that was cut short at `path`, and keeps other saves out while it is read.
Result<Lock> lockForReading(const QString &path);

/// Reads the bank at `path` from the disk, under that lock.
Result<Opened> openBank(const QString &path);

/// The store, which from now on notices a notes file that appears beside its levels.
Store awaitingNotes(Store store, const Format &format);

} // namespace tw

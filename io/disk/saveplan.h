#pragma once

#include "io/disk/account.h"
#include "io/disk/lineage.h"
#include "io/disk/writer.h"

namespace tw {

/// The changes that turn one set of files into another, and the account of them.
struct SavePlan
{
    std::vector<FileChange> changes;
    WriteAccount account;
};

/// Whether the disk no longer has what the former file at that path was read as.
using StaleTest = std::function<bool(const QString &path)>;

/// Every write of levels is planned here. Both sets are given from `folder`.
///
/// Only an edit of a file is written through a link. A link follows its level and keeps leading to
/// the same content, and so does what lies in a level's folder without being read, such as `.git`.
Result<SavePlan> planSave(const QString &folder, const FileSet &former, const FileSet &next,
                          const Lineage &lineage, const StaleTest &isStale);

} // namespace tw

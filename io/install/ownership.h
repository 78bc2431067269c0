#pragma once

#include "io/install/gamefolder.h"
#include "io/install/record.h"

namespace tw {

/// Whose each of the levels in a game is, after others have been appended to its own.
struct Ownership
{
    /// Every level that is not known to be an installed one, such as that of an update.
    Bank own;
    bool hasOwnChanged = false;
    std::vector<InstalledCampaign> campaigns;
    /// For each campaign, the levels that are still as they were installed.
    std::vector<std::vector<LevelRef>> installed;
};

/// The digests of the levels that `files` hold, by their slots.
Result<std::map<Slot, QString>> digestsIn(const Format &format, const FileSet &files);
/// Those that the bank's levels get when they are installed after others, in their order.
Result<QStringList> digestsOnceInstalled(const Bank &bank, const Format &format);

/// Levels are known by their content, wherever they have been moved to. The record must be of an
/// append.
Result<Ownership> ownershipOf(const Bank &present, InstallRecord record);

/// Which of the campaigns is the bank from `source` that has these `digests`, if any. It is known
/// by its path or, once it has been moved, by its levels.
std::optional<std::size_t> findCampaign(const std::vector<InstalledCampaign> &campaigns,
                                        const QString &source, const QStringList &digests);

} // namespace tw

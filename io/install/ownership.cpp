#include "io/install/ownership.h"

#include "io/platform/system.h"
#include "model/game/game.h"

#include <QSet>

#include <set>

namespace tw {
namespace {

/// Of the files that the levels were just read from. A level has the same one in any slot.
Result<std::map<Slot, QString>> digestsOf(const Bank &bank)
{
    std::map<Slot, QString> digests;
    for (const auto &[slot, level] : bank.levels) {
        const FileSet &files = *level.untouchedFiles();
        // The name of a level's only file goes by its slot.
        const Result<QString> digest =
            fingerprintOf(files.size() == 1 ? FileSet{{QString(), files.begin()->second}} : files);
        if (!digest)
            return digest.error();
        digests[slot] = *digest;
    }
    return digests;
}

/// For a record that has only numbers: takes the levels to be where it says.
void nameCampaign(InstallRecord &record, const std::map<Slot, QString> &digests)
{
    InstalledCampaign &campaign = record.campaigns.emplace_back();
    for (const auto &[slot, digest] : digests) {
        const std::int64_t place = std::int64_t{numberOf(slot)} - record.ownCount;
        const bool isInstalled = slot != Slot::Menu && place > 0 && place <= record.appendedCount;
        (isInstalled ? campaign.levels : record.ownLevels).append(digest);
    }
}

/// The slots that hold each content, for finding the installed levels. One of those may be a copy
/// of one of the game's, so as many as the game had of a content are left to it.
class Unclaimed
{
public:
    Unclaimed(const std::map<Slot, QString> &digests, const InstallRecord &record)
    {
        for (const auto &[slot, digest] : digests)
            m_slots[digest].insert(slot);
        for (const QString &digest : record.ownLevels)
            ++m_ownCounts[digest];
    }

    /// Where the level that was installed in slot `former` is now, if it is there.
    std::optional<Slot> take(const QString &digest, Slot former)
    {
        std::set<Slot> &alike = m_slots[digest];
        const std::size_t ownCount = m_ownCounts[digest];
        const auto found = alike.size() > ownCount
                               ? std::next(alike.begin(), static_cast<std::ptrdiff_t>(ownCount))
                               : alike.find(former);
        if (found == alike.end() || *found == Slot::Menu)
            return {};
        return alike.extract(found).value();
    }

private:
    std::map<QString, std::set<Slot>> m_slots;
    std::map<QString, std::size_t> m_ownCounts;
};

} // namespace

Result<std::map<Slot, QString>> digestsIn(const Format &format, const FileSet &files)
{
    const Result<Loaded> loaded = format.read(MemorySource(files), {});
    if (!loaded)
        return loaded.error();
    return digestsOf(loaded->bank);
}

Result<QStringList> digestsOnceInstalled(const Bank &bank, const Format &format)
{
    // A game's first file may hold the number of its levels.
    Bank all = Bank::of(format.info().game->defaultLevel({}));
    for (int number = 1; const auto &[slot, level] : bank.levels) {
        if (slot != Slot::Menu)
            all.put(Slot{++number}, asInstalled(level));
    }
    const Result<Written> written = format.write(readyToPlay(all, format), {.isInPlace = true});
    if (!written)
        return written.error();
    const auto digests = digestsIn(format, written->files);
    if (!digests)
        return digests.error();
    QStringList list;
    for (const auto &[slot, digest] : *digests) {
        if (slot != Slot::First)
            list.append(digest);
    }
    return list;
}

Result<Ownership> ownershipOf(const Bank &present, InstallRecord record)
{
    const auto digests = digestsOf(present);
    if (!digests)
        return digests.error();
    if (record.campaigns.empty())
        nameCampaign(record, *digests);
    Unclaimed unclaimed(*digests, record);
    Ownership ownership{.own = present, .campaigns = record.campaigns};
    for (int number = record.ownCount; const InstalledCampaign &recorded : record.campaigns) {
        std::vector<LevelRef> &levels = ownership.installed.emplace_back();
        for (const QString &digest : recorded.levels) {
            if (const std::optional<Slot> slot = unclaimed.take(digest, Slot{++number}))
                levels.push_back(ownership.own.levels.extract(*slot).mapped());
        }
    }
    QStringList own;
    for (const auto &entry : ownership.own.levels)
        own.append(digests->at(entry.first));
    ownership.hasOwnChanged = own != record.ownLevels;
    return ownership;
}

std::optional<std::size_t> findCampaign(const std::vector<InstalledCampaign> &campaigns,
                                        const QString &source, const QStringList &digests)
{
    const QSet<QString> own(digests.begin(), digests.end());
    const auto hasMoved = [&](const InstalledCampaign &campaign) {
        const bool isGone =
            !campaign.source || campaign.source->isEmpty() || !sys::exists(*campaign.source);
        return campaign.levels == digests
               || (isGone && std::ranges::any_of(campaign.levels, [&](const QString &digest) {
                       return own.contains(digest);
                   }));
    };
    auto found = std::ranges::find(campaigns, std::optional(source), &InstalledCampaign::source);
    if (found == campaigns.end())
        found = std::ranges::find_if(campaigns, hasMoved);
    if (found == campaigns.end())
        return {};
    return found - campaigns.begin();
}

} // namespace tw

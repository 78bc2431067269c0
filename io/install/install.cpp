#include "io/install/install.h"

#include "io/disk/lock.h"
#include "io/formats/registry.h"
#include "io/games/games.h"
#include "io/install/exchange.h"
#include "io/install/ownership.h"
#include "io/notes/sidecar.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"
#include "model/game/game.h"
#include "model/games/catalogue.h"

#include <QDir>

namespace tw {
namespace {

Result<InstalledLevels> levelsToReplace(const Bank &bank, const QString &gameFolder)
{
    if (bank.count() == 0)
        return Error{.cause = Tr::tr("There is no level to play.")};
    const Game &game = *gameOf(bank);
    if (const Status whole = requireWholeFolder(gameFolder); !whole)
        return whole.error();
    const Result<QString> levelFolder = findLevelFolder(game, gameFolder);
    if (!levelFolder)
        return levelFolder.error();
    const Format &format = *installedFormatOf(game);
    if (const Status accepted = format.accepts(bank); !accepted)
        return accepted.error();
    return readInstalledLevels(format, gameFolder, *levelFolder);
}

QString realPathOf(const QString &source)
{
    return source.isEmpty() ? source : QFileInfo(source).canonicalFilePath();
}

/// Works out what one install leaves in the game and in its record.
class Installer
{
public:
    Installer(const InstallRequest &request, Exchange exchange, QStringList digests)
        : m_request(request), m_exchange(std::move(exchange)),
          m_format(*m_exchange.present().format), m_digests(std::move(digests))
    {}

    Result<InstallPlan> plan()
    {
        const Status placed = m_request.placing == Placing::Instead ? replace() : append();
        if (!placed)
            return placed.error();
        if (const Status recorded = record(); !recorded)
            return recorded.error();
        Result<InstallPlan> plan = m_exchange.plan(m_levels, m_files);
        if (!plan)
            return plan;
        plan->firstSlot = m_firstSlot;
        plan->onlyUpdatesOwnCopy = m_isKnown && !m_exchange.hasChanged();
        if (const auto &surroundings = m_exchange.present().surroundings)
            plan->problems = surroundings(m_levels);
        for (Problem &problem : plan->problems)
            problem.file = joinPath(plan->levelFolder, problem.file);
        return plan;
    }

private:
    QString source() const { return realPathOf(m_request.source); }

    Status replace()
    {
        const std::optional<InstallRecord> &earlier = m_exchange.record();
        m_isKnown = earlier && !earlier->hasAppended()
                    && findCampaign(earlier->campaigns, source(), m_digests);
        if (const Status kept = m_exchange.backUpBeforeReplacing(m_digests); !kept)
            return kept;
        m_levels = readyToPlay(m_request.bank, m_format);
        m_record.campaigns = {{source(), QStringList(m_levels.count())}};
        Result<Written> ours = m_format.write(m_levels, {});
        if (!ours)
            return ours.error();
        m_files = ours->files;
        const LevelRef *menu = m_exchange.present().bank.find(Slot::Menu);
        if (!menu || m_levels.find(Slot::Menu))
            return Done{};
        m_levels.put(Slot::Menu, *menu);
        Result<Written> kept =
            m_format.write({.levels = {{Slot::Menu, *menu}}}, {.isInPlace = true});
        if (!kept)
            return kept.error();
        m_files.merge(kept->files);
        return Done{};
    }

    void add(const std::optional<QString> &source, const std::vector<LevelRef> &levels)
    {
        if (!levels.empty())
            m_record.campaigns.push_back({source, QStringList(std::ssize(levels))});
        for (int number = m_levels.count(); const LevelRef &level : levels)
            m_levels.put(Slot{++number}, level);
    }

    void addRequested()
    {
        m_firstSlot = Slot{m_levels.count() + 1};
        std::vector<LevelRef> levels;
        for (const auto &[slot, level] : m_request.bank.levels) {
            if (slot != Slot::Menu)
                levels.push_back(asInstalled(level));
            else if (!m_levels.find(slot))
                m_levels.put(slot, asInstalled(level));
        }
        add(source(), levels);
    }

    /// The game's own levels keep their bytes and their notes, but for a count of levels.
    Status append()
    {
        const Result<Ownership> ownership = m_exchange.backUpBeforeAppending(m_digests);
        if (!ownership)
            return ownership.error();
        const std::vector<InstalledCampaign> &recorded = ownership->campaigns;
        std::optional<std::size_t> own = findCampaign(recorded, source(), m_digests);
        m_isKnown = own.has_value();
        if (!own && recorded.size() == 1 && !recorded.front().source)
            own = 0; // such a record was made when every append replaced the last
        m_levels = ownership->own;
        closeGaps(m_levels);
        m_record.ownCount = m_levels.count();
        for (std::size_t i = 0; i < recorded.size(); ++i) {
            if (i == own)
                addRequested();
            else
                add(recorded[i].source, ownership->installed[i]);
        }
        if (!own)
            addRequested();
        if (const Status accepted = m_format.accepts(m_levels); !accepted)
            return accepted;
        m_levels = readyToPlay(m_levels, m_format);
        m_record.appendedCount = m_levels.count() - m_record.ownCount;
        const Result<Written> written = writeWithNotes(
            m_format, m_levels, {.isInPlace = true, .former = m_exchange.filesOfOwnLevels()});
        if (!written)
            return written.error();
        m_files = written->files;
        return Done{};
    }

    Status record()
    {
        auto digests = digestsIn(m_format, m_files);
        if (!digests)
            return digests.error();
        for (int number = m_record.ownCount; InstalledCampaign & campaign : m_record.campaigns) {
            for (QString &digest : campaign.levels)
                digest = digests->extract(Slot{++number}).mapped();
        }
        for (const auto &entry : *digests)
            m_record.ownLevels.append(entry.second);
        return m_exchange.putRecord(m_record, m_files);
    }

    const InstallRequest &m_request;
    Exchange m_exchange;
    const Format &m_format;
    const QStringList m_digests;
    Bank m_levels;
    FileSet m_files;        ///< From the folder of the levels.
    InstallRecord m_record; ///< Its digests are blank until the files have been made.
    Slot m_firstSlot = Slot::First;
    bool m_isKnown = false;
};

} // namespace

Status InstallPlan::commit(const StepGate &gate) const
{
    const Result<Lock> lock = Lock::take({{before.folder(), Access::Write}}, gate);
    if (!lock)
        return lock.error();
    if (const QStringList changed = before.changedOutside() + before.inTheWay(after);
        !changed.isEmpty())
        return Error{.file = changed.first(),
                     .cause =
                         Tr::tr("Another program changed it while it was being read. Try again.")};
    if (const Status saved = Store(before).save(after, gate, lineage); !saved)
        return saved;
    // A level's folder that held no file is still a level to the game. Full ones stay.
    for (const QString &level : formerLevels)
        QDir().rmdir(level);
    return Done{};
}

Problems installBlockers(const Problems &problems)
{
    Problems blockers;
    std::ranges::copy_if(problems, std::back_inserter(blockers), [](const Problem &problem) {
        // Numbering and counts are set afresh, and stray files beside the levels stay behind.
        const bool concernsBank =
            !problem.slot || (problem.fix && std::holds_alternative<BankEdit>(problem.fix->edit));
        return problem.severity == Severity::Error && !concernsBank;
    });
    return blockers;
}

Status canInstall(const Bank &bank, const QString &gameFolder)
{
    return levelsToReplace(bank, gameFolder).status();
}

Result<InstallPlan> planInstall(const InstallRequest &request)
{
    const Result<Lock> lock = Lock::take({{request.gameFolder}});
    if (!lock)
        return lock.error();
    const Result<InstalledLevels> present = levelsToReplace(request.bank, request.gameFolder);
    if (!present)
        return present.error();
    Result<Exchange> exchange = Exchange::of(request.gameFolder, *present);
    if (!exchange)
        return exchange.error();
    const Result<QStringList> digests = digestsOnceInstalled(request.bank, *present->format);
    if (!digests)
        return digests.error();
    return Installer(request, std::move(*exchange), *digests).plan();
}

std::optional<Placing> placingInGame(const InstallRequest &request)
{
    const auto found = InstallRecord::read(request.gameFolder);
    const Game *game = gameOf(request.bank);
    if (!found || !*found || !game || (*found)->game != game->id())
        return {};
    const InstallRecord &record = **found;
    const Result<QStringList> digests =
        digestsOnceInstalled(request.bank, *installedFormatOf(*game));
    if (!record.campaigns.empty()
        && !findCampaign(record.campaigns, realPathOf(request.source),
                         digests ? *digests : QStringList()))
        return {};
    return record.hasAppended() ? Placing::AfterOwn : Placing::Instead;
}

bool canRestore(const QString &gameFolder)
{
    return sys::exists(joinPath(gameFolder, installRecordPath));
}

Result<InstallPlan> planRestore(const QString &gameFolder, ChangedGame changed)
{
    const Result<Lock> lock = Lock::take({{gameFolder}});
    if (!lock)
        return lock.error();
    if (const Status whole = requireWholeFolder(gameFolder); !whole)
        return whole.error();
    const auto found = InstallRecord::read(gameFolder);
    if (!found)
        return found.error();
    if (!*found) {
        return Error{.file = gameFolder,
                     .cause = Tr::tr("Nothing has been installed here, so there is no backup.")};
    }
    const Result<InstalledLevels> present = readInstalledLevels(
        *installedFormatOf(*findGame((*found)->game)), gameFolder, (*found)->levelFolder);
    if (!present)
        return present.error();
    Result<Exchange> exchange = Exchange::of(gameFolder, *present);
    if (!exchange)
        return exchange.error();
    return exchange->planRestore(changed);
}

} // namespace tw

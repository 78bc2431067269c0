#include "editor/document/bankcheck.h"

#include "io/formats/registry.h"
#include "model/base/tr.h"
#include "model/check/accepting.h"
#include "model/game/game.h"
#include "model/solve/solving.h"

#include <QDir>

namespace tw {
namespace {

/// What was wrong with the bytes that a level came from stops mattering once a save replaces them.
bool isStillStored(const BankCheck &check, const LevelRef &level, const FileSet &origin,
                   const Problem &problem)
{
    if (level.untouchedFiles() || problem.outlivesSave)
        return true;
    const auto slot = check.storedSlots.find(level.id());
    if (!check.format || slot == check.storedSlots.end())
        return false;
    if (check.format->info().isArchive)
        return level.untouchedFiles() != nullptr;
    Bank stored;
    stored.put(slot->second, level);
    const auto onDisk = check.storedFiles.find(
        check.format->pathOf(stored, slot->second, problem.file, check.location));

    if (onDisk == check.storedFiles.end())
        return !problem.file.isEmpty() && !origin.contains(problem.file);
    return std::ranges::any_of(origin,
                               [&](const auto &file) { return file.second == onDisk->second; });
}

/// It decodes the level only the first time.
Result<LevelFindings> findingsOf(const LevelRef &level, Purpose purpose, CheckCache &cache)
{
    const std::pair key(level.revision(), purpose);
    std::unique_lock lock(cache.mutex);
    if (!cache.findings.contains(key)) {
        lock.unlock();
        level.visit([&](const Result<Level> &decoded) {
            Result<LevelFindings> found =
                decoded
                    ? Result(LevelFindings{decoded->origin, decoded->game->check(*decoded, purpose),
                                           decoded->game->titleOf(*decoded).value_or(QString())})
                    : decoded.error();
            lock.lock();
            cache.findings.insert_or_assign(key, std::move(found));
        });
    }
    return cache.findings.at(key);
}

void forgetOtherStates(const Bank &bank, CheckCache &cache)
{
    std::set<Revision> present;
    for (const auto &entry : bank.levels)
        present.insert(entry.second.revision());
    const std::scoped_lock lock(cache.mutex);
    std::erase_if(cache.findings,
                  [&](const auto &entry) { return !present.contains(entry.first.first); });
}

} // namespace

Result<LevelFindings> BankCheck::levelFindings(Slot slot) const
{
    const LevelRef &level = *bank.find(slot);
    Result<LevelFindings> found = findingsOf(level, purposeOf(slot), *cache);
    if (!found)
        return found.error();
    Problems problems;
    if (const std::shared_ptr<const Origin> &origin = found->origin) {
        std::ranges::copy_if(
            origin->problems, std::back_inserter(problems),
            [&](const Problem &read) { return isStillStored(*this, level, origin->files, read); });
    }
    std::ranges::move(found->problems, std::back_inserter(problems));
    for (Problem &problem : problems) {
        problem.slot = slot;
        problem.sharesFile = format && format->info().packsLevels;
        if (format && problem.code != QLatin1StringView(rulesCode))
            problem.file = format->pathOf(bank, slot, problem.file, location);
    }
    markAccepted(bank, problems);
    found->problems = std::move(problems);
    return found;
}

Problems BankCheck::bankProblems() const
{
    // A bank that has no files, or has outgrown them, is checked as its game's own folder would be.
    if (!format || !format->accepts(bank)) {
        const Result<const Format *> own = chooseFormat(bank, {});
        return own && (*own)->accepts(bank) ? (*own)->check(bank, {}) : Problems();
    }
    Problems problems = format->check(bank, location);
    if (surroundings)
        std::ranges::move(surroundings(bank), std::back_inserter(problems));
    return problems;
}

Report BankCheck::operator()(const std::stop_token &stop) const
{
    Report report{.problems = readProblems};
    for (const Slot slot : bank.filledSlots()) {
        if (stop.stop_requested())
            return report;
        Result<LevelFindings> found = levelFindings(slot);
        if (!found) {
            report.unreadable.push_back(found.error());
            report.unreadableLevels.emplace(slot, found.error());
            continue;
        }
        for (Problem &problem : found->problems)
            addOnce(report.problems, std::move(problem));
        if (!found->title.isEmpty())
            report.titles[bank.find(slot)->revision()] = found->title;
    }
    std::ranges::move(bankProblems(), std::back_inserter(report.problems));
    for (Problem &problem : report.problems) {
        const QString path =
            joinPath(problem.code == QLatin1StringView(rulesCode) ? scriptFolder : location.folder,
                     problem.file);
        problem.file = problem.file.startsWith("../") ? QDir::cleanPath(path) : path;
    }
    markAccepted(bank, report.problems);
    const auto accepted = std::ranges::stable_partition(
        report.problems, [](const Problem &problem) { return !problem.acceptedBecause; });
    report.accepted.assign(accepted.begin(), accepted.end());
    report.problems.erase(accepted.begin(), accepted.end());
    addUnreachableLevels(bank, format, location, report);
    forgetOtherStates(bank, *cache);
    return report;
}

bool isDeadEnd(const Problem &problem)
{
    return problem.slot.value_or(Slot::Menu) != Slot::Menu
           && (problem.rulesOutWinning || problem.code == unwinnableCode);
}

void addUnreachableLevels(const Bank &bank, const Format *format, const Location &location,
                          Report &report)
{
    if (!format || format->info().gameFolder.isEmpty())
        return;
    std::set<Slot> deadEnds;
    std::set<Slot> listed;
    for (const Problems *problems : {&report.problems, &report.accepted}) {
        for (const Problem &problem : *problems) {
            const Slot slot = problem.slot.value_or(Slot::Menu);
            if (problem.code == unreachableCode)
                listed.insert(slot);
            else if (isDeadEnd(problem))
                deadEnds.insert(slot);
        }
    }
    if (deadEnds.empty())
        return;
    const Slot deadEnd = *deadEnds.begin();
    for (const auto &[slot, level] : bank.levels) {
        if (slot <= deadEnd || listed.contains(slot))
            continue;
        Problem problem{.code = unreachableCode,
                        .severity = Severity::Warning,
                        .message = Tr::tr("Players cannot reach this level, because level %1 "
                                          "before it cannot be won.")
                                       .arg(slotText(deadEnd)),
                        .file = joinPath(location.folder, format->pathOf(bank, slot, {}, location)),
                        .slot = slot};
        if (const Acceptance *acceptance = level.notes().acceptanceOf(problem))
            problem.acceptedBecause = acceptance->reason;
        (problem.acceptedBecause ? report.accepted : report.problems).push_back(problem);
    }
}

} // namespace tw

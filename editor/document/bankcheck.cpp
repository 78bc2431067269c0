#include "editor/document/bankcheck.h"

#include "io/formats.h"
#include "model/game.h"

namespace tw {
namespace {

/// What was wrong with the bytes that a level came from stops mattering once a save replaces them.
bool isStillStored(const BankCheck &check, const LevelRef &level, const Problem &problem)
{
    if (level.untouchedFiles())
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
    const FileSet &origin = level.get()->origin->files;
    if (onDisk == check.storedFiles.end())
        return !problem.file.isEmpty() && !origin.contains(problem.file);
    return std::ranges::any_of(origin,
                               [&](const auto &file) { return file.second == onDisk->second; });
}

Problems levelProblems(const BankCheck &check, Slot slot, const LevelRef &level)
{
    Problems problems;
    if (const std::shared_ptr<const Origin> &origin = level.get()->origin) {
        std::ranges::copy_if(
            origin->problems, std::back_inserter(problems),
            [&](const Problem &read) { return isStillStored(check, level, read); });
    }
    std::ranges::move(check.cache->problemsOf(level, slot), std::back_inserter(problems));
    for (Problem &problem : problems) {
        problem.slot = slot;
        if (check.format)
            problem.file = check.format->pathOf(check.bank, slot, problem.file, check.location);
    }
    return problems;
}

/// A bank that has no files, or has outgrown them, is checked as its game's own folder would be.
Problems bankProblems(const BankCheck &check)
{
    if (!check.format || !check.format->accepts(check.bank)) {
        const Result<const Format *> own = chooseFormat(check.bank, {});
        return own && (*own)->accepts(check.bank) ? (*own)->check(check.bank, {}) : Problems();
    }
    Problems problems = check.format->check(check.bank, check.location);
    if (check.surroundings)
        std::ranges::move(check.surroundings(check.bank), std::back_inserter(problems));
    return problems;
}

} // namespace

Problems CheckCache::problemsOf(const LevelRef &level, Slot slot)
{
    const Key key{level.revision(), slot == Slot::Menu};
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_problems.find(key); known != m_problems.end())
            return known->second;
    }
    Problems problems = level.game().check(*level.get(), purposeOf(slot));
    const std::scoped_lock lock(m_mutex);
    return m_problems[key] = std::move(problems);
}

void CheckCache::keepOnly(const Bank &bank)
{
    std::set<Revision> present;
    for (const auto &entry : bank.levels)
        present.insert(entry.second.revision());
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_problems,
                  [&](const auto &entry) { return !present.contains(entry.first.first); });
}

Report BankCheck::operator()() const
{
    Report report{.problems = readProblems};
    for (const Slot slot : bank.filledSlots()) {
        const LevelRef &level = *bank.find(slot);
        if (level.get())
            std::ranges::move(levelProblems(*this, slot, level),
                              std::back_inserter(report.problems));
        else
            report.unreadable.push_back(level.get().error());
    }
    std::ranges::move(bankProblems(*this), std::back_inserter(report.problems));
    for (Problem &problem : report.problems)
        problem.file = joinPath(location.folder, problem.file);
    cache->keepOnly(bank);
    return report;
}

} // namespace tw

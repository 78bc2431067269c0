#include "editor/document/bankdocument.h"
#include "io/format/notenames.h"

#include <QDir>

// How a bank takes in what another program has done to its files: level by level, as an undo step.

namespace tw {
namespace {

QString topOf(const QString &path)
{
    return path.section(u'/', 0, 0);
}

std::set<Slot> slotsOfEither(const Bank &a, const Bank &b)
{
    std::set<Slot> filled;
    for (const Bank *bank : {&a, &b}) {
        for (const auto &entry : bank->levels)
            filled.insert(entry.first);
    }
    return filled;
}

void copySlot(const Bank &from, Slot slot, Bank &to)
{
    if (const LevelRef *level = from.find(slot))
        to.put(slot, *level);
    else
        to.levels.erase(slot);
}

bool hasMovedLevels(const Bank &before, const Bank &after)
{
    const std::map<LevelId, Slot> former = before.slotsById();
    return std::ranges::any_of(after.levels, [&](const auto &entry) {
        const auto was = former.find(entry.second.id());
        return was != former.end() && was->second != entry.first;
    });
}

/// `stored` in the state of `edited`, so that a save keeps the text that it has now.
LevelRef inTextOf(const LevelRef &stored, const LevelRef &edited)
{
    Level level = *edited.load();
    level.origin = stored.load()->origin;
    return stored.edited(level).withNotes(edited.notes());
}

/// As much of it as still makes sense.
Focus focusAfter(const Focus &focus, const Bank &before, const Bank &after)
{
    const LevelRef *was = before.find(focus.slot);
    const LevelRef *now = after.find(focus.slot);
    if (!was || !now || &was->game() != &now->game())
        return {focus.slot};
    return was->revision() == now->revision() ? focus : Focus{focus.slot, focus.grid};
}

} // namespace

/// The file or folder of a saved level.
QString BankDocument::storedName(Slot slot) const
{
    return topOf(m_format->pathOf(m_savedBank, slot, {}, m_location));
}

/// Whether each level has a file or a folder to itself, and no named file has changed its slot.
bool BankDocument::knowsEachLevelsFiles(const Opened &opened) const
{
    std::set<QString> unclaimed;
    for (const auto &file : store().files())
        unclaimed.insert(topOf(file.first));
    const auto hasItsOwn = [&](Slot slot) {
        const LevelRef *now = opened.loaded.bank.find(slot);
        return unclaimed.erase(storedName(slot)) > 0
               && (!now || !m_format->info().hasNamedFiles
                   || topOf(now->sourceName()) == storedName(slot));
    };
    return opened.format == m_format && m_format->info().isCampaign()
           && !m_format->info().packsLevels && opened.location.folder == m_location.folder
           && std::ranges::all_of(m_savedBank.filledSlots(), hasItsOwn);
}

std::set<Slot> BankDocument::slotsChangedOutside(const Opened &opened) const
{
    const Bank &disk = opened.loaded.bank;
    std::set<Slot> changed = slotsOfEither(m_savedBank, disk);
    QStringList paths = store().changedOutside();
    const bool areOnlyNotes = paths.removeIf(isNotesFile) > 0 && paths.isEmpty();
    if (!areOnlyNotes && !knowsEachLevelsFiles(opened))
        return changed;
    std::set<QString> touched;
    for (const QString &path : std::as_const(paths))
        touched.insert(
            topOf(QDir(m_location.folder).relativeFilePath(QFileInfo(path).absoluteFilePath())));
    std::erase_if(changed, [&](Slot slot) {
        const LevelRef *was = m_savedBank.find(slot);
        const LevelRef *now = disk.find(slot);
        return was && now
               && (was->notes() == now->notes() || withWins(*was).notes() == now->notes())
               && ((areOnlyNotes
                    && (!m_format->info().hasNamedFiles || was->sourceName() == now->sourceName()))
                   || (storedName(slot) == topOf(now->sourceName())
                       && !touched.contains(storedName(slot))));
    });
    return changed;
}

/// Those with edits that a save has yet to write. The level count is kept with the first.
std::set<Slot> BankDocument::editedSlots() const
{
    std::set<Slot> edited = slotsOfEither(m_bank, m_savedBank);
    std::erase_if(edited, [this](Slot slot) { return !isSlotModified(slot); });
    if (m_bank.playCount != m_savedBank.playCount)
        edited.insert(Slot::First);
    return edited;
}

/// As when the user has edited the code round a level.
bool BankDocument::hasOnlyOtherTextChanged(const Bank &disk, Slot slot) const
{
    const LevelRef *own = m_bank.find(slot);
    const LevelRef *was = m_savedBank.find(slot);
    const LevelRef *now = disk.find(slot);
    if (!own || !was || !now || !now->game().info().liesInOtherText || own->id() != was->id()
        || m_bank.count() != disk.count() || m_savedBank.count() != disk.count()
        || hasMovedLevels(m_savedBank, m_bank))
        return false;
    const Result<Level> before = was->load();
    const Result<Level> after = now->load();
    return before && after && *before == *after && was->notes() == now->notes() && own->load();
}

std::set<Slot> BankDocument::clashingSlots(const Opened &opened) const
{
    const std::set<Slot> theirs = slotsChangedOutside(opened);
    std::set<Slot> clashing = editedSlots();
    std::erase_if(clashing, [&](Slot slot) {
        return !theirs.contains(slot) || hasOnlyOtherTextChanged(opened.loaded.bank, slot);
    });
    return clashing;
}

bool BankDocument::clashesWith(const Opened &opened) const
{
    return !clashingSlots(opened).empty();
}

/// The levels that are not reloaded stay the same ones, with all that is known about them. Says
/// what that means for their files, by the name of each level's file or folder.
std::map<QString, Store::Fate> BankDocument::keepSavedLevels(Bank &disk,
                                                             const std::set<Slot> &reloaded,
                                                             const std::set<Slot> &clashing) const
{
    std::map<QString, Store::Fate> fates;
    for (const Slot slot : slotsOfEither(disk, m_savedBank)) {
        if (reloaded.contains(slot))
            continue;
        const auto fate = clashing.contains(slot) ? Store::Fate::Disputed : Store::Fate::Same;
        if (const LevelRef *level = disk.find(slot))
            fates[topOf(level->sourceName())] = fate;
        if (m_savedBank.find(slot))
            fates[storedName(slot)] = fate;
        copySlot(m_savedBank, slot, disk);
    }
    return fates;
}

Status BankDocument::reload()
{
    return reload(openBank(address()), OwnEdits::Drop);
}

Status BankDocument::reload(Result<Opened> opened, OwnEdits edits)
{
    if (!opened)
        return opened.error();
    if (!opened->loaded.damage.empty())
        return opened->loaded.damage.front();
    const bool isOtherEdition =
        !m_descriptionPath.isEmpty() && opened->format->info().game != m_format->info().game;
    if (const Status followed = isOtherEdition ? followDescription(opened) : Done{}; !followed)
        return followed;
    std::set<Slot> theirs = slotsChangedOutside(*opened);
    std::set<Slot> kept = editedSlots();
    const std::set<Slot> clashing = clashingSlots(*opened);
    // Half of a move would leave one level twice and another not at all.
    const bool canSplit = clashing.empty() || !hasMovedLevels(m_savedBank, m_bank);
    if (edits == OwnEdits::Prefer && !(canSplit && knowsEachLevelsFiles(*opened)))
        return Done{};
    std::erase_if(edits == OwnEdits::Prefer ? theirs : kept,
                  [&](Slot slot) { return clashing.contains(slot); });
    if (edits == OwnEdits::Drop || !canSplit)
        kept.clear();

    Bank saved = opened->loaded.bank;
    const std::map<QString, Store::Fate> fates = keepSavedLevels(saved, theirs, clashing);
    if (edits == OwnEdits::Prefer && clashing.contains(Slot::First))
        saved.playCount = m_savedBank.playCount;
    Bank next = saved;
    for (const Slot slot : kept) {
        copySlot(m_bank, slot, next);
        if (theirs.contains(slot))
            next.put(slot, inTextOf(*saved.find(slot), withWins(*m_bank.find(slot))));
    }
    if (kept.contains(Slot::First))
        next.playCount = m_bank.playCount;

    Store fresh = takeReading(std::move(*opened));
    fresh.succeed(store(), [&](const QString &file) {
        const auto found = fates.find(topOf(file));
        return found == fates.end() ? Store::Fate::Changed : found->second;
    });
    m_savedBank = saved;
    const bool hasUnsavedWins = m_hasUnsavedWins;
    if (!theirs.empty() || (isModified() && kept.empty())) {
        const Focus focus = focusAfter(m_focus, m_bank, next);
        pushReload(bankStep({}, std::move(next), focus, {}));
    }
    if (!kept.empty()) {
        undoStack().resetClean();
        replaceStore(std::move(fresh));
    } else {
        settle(std::move(fresh));
    }
    m_hasUnsavedWins = hasUnsavedWins;
    return Done{};
}

} // namespace tw

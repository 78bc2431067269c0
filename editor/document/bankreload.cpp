#include "editor/document/bankdocument.h"
#include "editor/document/steps.h"
#include "model/tr.h"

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
    return std::ranges::any_of(after.levels, [&](const auto &entry) {
        return before.slotOf(entry.second.id()).value_or(entry.first) != entry.first;
    });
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

/// Only where each level has files of its own can some be known to be as they were.
std::set<Slot> BankDocument::slotsChangedOutside(const Opened &opened) const
{
    const Bank &disk = opened.loaded.bank;
    std::set<Slot> changed = slotsOfEither(m_savedBank, disk);
    if (opened.format != m_format || !m_format->info().isFolder() || m_format->info().capacity == 1
        || opened.location.folder != m_location.folder) {
        return changed;
    }
    const auto nameOf = [this](Slot slot) {
        return topOf(m_format->pathOf(m_savedBank, slot, {}, m_location));
    };
    // Files that are numbered oddly, such as from 0, do not tell by their names which slot is
    // theirs.
    std::set<QString> stored;
    for (const auto &file : store().files())
        stored.insert(topOf(file.first));
    if (!std::ranges::all_of(m_savedBank.filledSlots(),
                             [&](Slot slot) { return stored.erase(nameOf(slot)) > 0; }))
        return changed;

    std::set<QString> touched;
    for (const QString &path : store().changedOutside())
        touched.insert(
            topOf(QDir(m_location.folder).relativeFilePath(QFileInfo(path).absoluteFilePath())));
    std::erase_if(changed, [&](Slot slot) {
        return m_savedBank.find(slot) && disk.find(slot)
               && nameOf(slot) == disk.find(slot)->sourceName() && !touched.contains(nameOf(slot));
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

bool BankDocument::clashesWith(const Opened &opened) const
{
    const std::set<Slot> theirs = slotsChangedOutside(opened);
    return std::ranges::any_of(editedSlots(), [&](Slot slot) { return theirs.contains(slot); });
}

Status BankDocument::reload()
{
    return reload(openBank(path()), OwnEdits::Drop);
}

Status BankDocument::reload(Result<Opened> opened, OwnEdits edits)
{
    if (!opened)
        return opened.error();
    if (!opened->loaded.damage.empty())
        return opened->loaded.damage.front();
    const std::set<Slot> theirs = slotsChangedOutside(*opened);
    std::set<Slot> kept = editedSlots();
    const bool clashes = std::erase_if(kept, [&](Slot slot) { return theirs.contains(slot); }) > 0;
    // Half of a move would leave one level twice and another not at all.
    if (edits == OwnEdits::Drop || (clashes && hasMovedLevels(m_savedBank, m_bank)))
        kept.clear();

    // The levels that are as they were stay the same ones, with all that is known about them.
    Bank saved = opened->loaded.bank;
    std::set<QString> sameNames;
    for (auto &[slot, level] : saved.levels) {
        if (!theirs.contains(slot)) {
            sameNames.insert(level.sourceName());
            level = *m_savedBank.find(slot);
        }
    }
    Bank next = saved;
    for (const Slot slot : kept)
        copySlot(m_bank, slot, next);
    if (kept.contains(Slot::First))
        next.playCount = m_bank.playCount;

    Store fresh = takeReading(std::move(*opened));
    fresh.succeed(store(), [&](const QString &file) { return sameNames.contains(topOf(file)); });
    m_savedBank = saved;
    if (!theirs.empty() || (isModified() && kept.empty())) {
        const Focus focus = focusAfter(m_focus, m_bank, next);
        pushReload(
            std::make_unique<BankStep>(*this, QString(), std::move(next), focus, MergeKey()));
    }
    if (!kept.empty()) {
        undoStack().resetClean();
        replaceStore(std::move(fresh));
    } else {
        settle(std::move(fresh));
    }
    return Done{};
}

} // namespace tw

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
    std::set<QString> names;
    for (const QString &path : store().changedOutside())
        names.insert(
            topOf(QDir(m_location.folder).relativeFilePath(QFileInfo(path).absoluteFilePath())));
    std::erase_if(changed, [&](Slot slot) {
        if (!m_savedBank.find(slot) || !disk.find(slot))
            return false;
        const QString name = topOf(m_format->pathOf(m_savedBank, slot, {}, m_location));
        return name == disk.find(slot)->sourceName() && !names.contains(name);
    });
    return changed;
}

bool BankDocument::clashesWith(const Opened &opened) const
{
    return isModified() && std::ranges::any_of(slotsChangedOutside(opened), [this](Slot slot) {
               return isSlotModified(slot)
                      || (slot == Slot::First && m_bank.playCount != m_savedBank.playCount);
           });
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
    const bool keepsEdits = edits == OwnEdits::Keep && isModified();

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
    if (keepsEdits) {
        for (const Slot slot : slotsOfEither(m_bank, m_savedBank)) {
            if (isSlotModified(slot))
                copySlot(m_bank, slot, next);
        }
        if (m_bank.playCount != m_savedBank.playCount)
            next.playCount = m_bank.playCount;
    }

    Store fresh = takeReading(std::move(*opened));
    fresh.succeed(store(), [&](const QString &file) { return sameNames.contains(topOf(file)); });
    m_savedBank = saved;
    if (!theirs.empty() || (isModified() && !keepsEdits)) {
        const LevelRef *before = m_bank.find(m_focus.slot);
        const LevelRef *after = next.find(m_focus.slot);
        Focus focus = m_focus;
        if (!before || !after || before->revision() != after->revision())
            focus = {m_focus.slot, before && after && &before->game() == &after->game()
                                       ? m_focus.grid
                                       : GridIndex::Main};
        undoStack().push(new BankStep(*this, Tr::tr("Reload"), std::move(next), focus, {}));
    }
    if (keepsEdits) {
        undoStack().resetClean();
        replaceStore(std::move(fresh));
    } else {
        settle(std::move(fresh));
    }
    return Done{};
}

} // namespace tw

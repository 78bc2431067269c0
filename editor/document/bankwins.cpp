// Wins that are found while a bank is open. As undo steps they would stand between the user and
// their last edit.
#include "editor/document/bankdocument.h"
#include "io/format/notenames.h"
#include "model/base/assume.h"
#include "model/bot/wins.h"

namespace tw {

/// Revisions grow with each edit, so a higher one comes from `state` unless that was undone first.
bool BankDocument::WinChange::appliesTo(Revision revision) const
{
    return !isStepUndone && (revision == state || (revision > state && !isStateUndone));
}

void BankDocument::keepWin(LevelId id, const RecordedWin &win)
{
    const std::optional<Slot> slot = m_bank.slotOf(id);
    if (!assume(slot))
        return;
    m_winChanges[id].push_back({m_bank.find(*slot)->revision(), win.winner, win});
    endMerging(); // so that undo and redo stop at this state
    if (!std::exchange(m_hasUnsavedWins, true))
        QMetaObject::invokeMethod(this, &BankDocument::storeWins, Qt::QueuedConnection);
    connect(&undoStack(), &QUndoStack::cleanChanged, this, &BankDocument::storeWins,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::UniqueConnection));
    connect(this, &Document::changed, this, &BankDocument::noteUndoneWins, Qt::UniqueConnection);
    Q_EMIT winsChanged();
}

void BankDocument::editWins(const QString &name, const std::vector<RecordedWin> &next)
{
    if (!assume(m_bank.find(m_focus.slot)))
        return;
    const LevelRef &level = *m_bank.find(m_focus.slot);
    std::vector<WinChange> &changes = m_winChanges[level.id()];
    const std::size_t first = changes.size();
    for (const Winner winner : {Winner::Player, Winner::Solver, Winner::Bot, Winner::Assisted}) {
        const auto win = std::ranges::find(next, winner, &RecordedWin::winner);
        changes.push_back(
            {level.revision(), winner, win == next.end() ? std::nullopt : std::optional(*win)});
    }
    pushStep(name,
             [this, &changes, first, last = changes.size(), slot = m_focus.slot](Travel travel) {
                 for (std::size_t i = first; i < last; ++i)
                     changes[i].isStepUndone = travel == Travel::Back;
                 setSlot(slot);
                 Q_EMIT changed();
                 Q_EMIT winsChanged();
             });
}

void BankDocument::noteUndoneWins()
{
    for (const auto &[slot, level] : m_bank.levels) {
        const auto changes = m_winChanges.find(level.id());
        if (changes == m_winChanges.end())
            continue;
        for (WinChange &change : changes->second) {
            if (level.revision() <= change.state)
                change.isStateUndone = level.revision() < change.state;
        }
    }
}

std::vector<RecordedWin> BankDocument::undoneWins(const LevelRef &level) const
{
    std::vector<RecordedWin> wins;
    const auto changes = m_winChanges.find(level.id());
    if (changes == m_winChanges.end())
        return wins;
    for (const WinChange &change : changes->second) {
        const bool applies = change.appliesTo(level.revision());
        if (applies && !change.win) // what was forgotten stays so
            std::erase_if(wins,
                          [&](const RecordedWin &win) { return win.winner == change.winner; });
        else if (!applies && !change.isStepUndone && change.win)
            wins.insert(wins.begin(), *change.win);
    }
    return wins;
}

LevelRef BankDocument::withWins(const LevelRef &level) const
{
    const auto found = m_winChanges.find(level.id());
    if (found == m_winChanges.end())
        return level;
    std::vector<const WinChange *> changes;
    for (const WinChange &change : found->second) {
        if (change.appliesTo(level.revision()))
            changes.push_back(&change);
    }
    std::ranges::stable_sort(changes, {}, &WinChange::state);
    Notes notes = level.notes();
    for (const WinChange *change : changes) {
        if (change->win)
            tw::keepWin(notes, *change->win);
        else
            std::erase_if(notes.wins,
                          [&](const RecordedWin &win) { return win.winner == change->winner; });
    }
    return level.withNotes(std::move(notes));
}

Bank BankDocument::bankWithWins() const
{
    Bank bank = m_bank;
    for (auto &entry : bank.levels)
        entry.second = withWins(entry.second);
    return bank;
}

/// At once, if that changes the notes file and nothing else. Otherwise they wait for the user's
/// next save.
void BankDocument::storeWins()
{
    if (!m_hasUnsavedWins || isModified() || !m_format)
        return;
    const auto storeNotesAlone = [this] {
        const Result<FileSet> files = filesToSave();
        return files && withoutNotesFiles(*files) == withoutNotesFiles(store().files())
               && saveOver({}, *files);
    };
    if (m_format->info().holdsNotes || !storeNotesAlone())
        undoStack().resetClean();
}

} // namespace tw

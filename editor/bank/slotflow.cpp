#include "editor/bank/slotflow.h"

#include "editor/bank/levelclipboard.h"
#include "editor/convert/convertdialog.h"
#include "editor/document/room.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/progress.h"
#include "io/formats/dlv/format.h"
#include "io/import/import.h"
#include "io/notes/orphans.h"
#include "model/bank/slotedits.h"
#include "model/base/assume.h"
#include "model/base/tr.h"
#include "model/game/game.h"
#include "model/games/catalogue.h"

namespace tw {
namespace {

/// Several new levels are given names unasked, and one in a collection joins its neighbours.
std::optional<Slot> onlyLevelWithoutFile(const BankDocument &document, const Bank &bank)
{
    const Format *format = document.format();
    const auto hasNoFile = [](const auto &entry) { return entry.second.sourceName().isEmpty(); };
    if (!format || !format->info().hasNamedFiles || format->info().packsLevels
        || std::ranges::count_if(bank.levels, hasNoFile) != 1)
        return {};
    return std::ranges::find_if(bank.levels, hasNoFile)->first;
}

} // namespace

bool SlotFlow::askForFile(const QString &title, const QString &question, Bank &bank,
                          Slot slot) const
{
    std::optional<QString> name = document().withFileNames(bank).find(slot)->sourceName();
    for (QString refusal; (name = askForLine(m_window, title, refusal + question, *name));) {
        const Status renamed = document().renameFile(bank, slot, *name);
        if (renamed)
            return true;
        refusal = renamed.error().text() + "\n\n";
    }
    return false;
}

void SlotFlow::renameFile() const
{
    const Slot slot = document().focus().slot;
    Bank next = document().bank();
    if (askForFile(Tr::tr("Rename File"), Tr::tr("The file of %1:").arg(slotName(slot)), next, slot)
        && next.find(slot)->sourceName() != document().fileOf(slot))
        document().editBank(Tr::tr("Rename File"), next, slot);
}

void SlotFlow::adoptOrphanedNotes() const
{
    const Slot slot = document().focus().slot;
    const std::vector<OrphanedNotes> orphans = orphansOf(document().bank());
    QStringList labels;
    std::ranges::transform(orphans, std::back_inserter(labels), labelOf);
    QDialog dialog(m_window);
    dialog.setWindowTitle(Tr::tr("Adopt Orphaned Notes"));
    QComboBox *choice = comboBox(Tr::tr("Orphaned notes"), labels);
    const auto likely =
        std::ranges::find(orphans, m_workspace.levelRef()->id(), &OrphanedNotes::lookalike);
    choice->setCurrentIndex(likely == orphans.end() ? 0
                                                    : static_cast<int>(likely - orphans.begin()));
    dialog.setLayout(
        columnLayout({plainLabel(Tr::tr("Give %1 the notes of:").arg(document().headingOf(slot))),
                      choice, dialogButtons(dialog, Tr::tr("Adopt"))}));
    if (dialog.exec() == QDialog::Accepted)
        apply(dialog.windowTitle(), slot,
              [&](Bank &bank) { return adoptOrphan(bank, orphans[choice->currentIndex()], slot); });
}

void SlotFlow::apply(const QString &name, Slot focus, const std::function<Status(Bank &)> &edit,
                     QStringList said) const
{
    Bank next = document().bank();
    if (const Status done = edit(next); !done) {
        showNote(m_window, done.error().text());
        return;
    }
    if (!canBeSaved(next) && canBeSaved(document().bank())) {
        showNote(
            m_window, Tr::tr("The bank is full."),
            Tr::tr("Only a .dlv can hold these levels together, and it has only slots 1 to %1. "
                   "Nothing has been changed.")
                .arg(mostSlotsFor(nullptr)));
        return;
    }
    if (const std::optional<Slot> added = onlyLevelWithoutFile(document(), next);
        added && !askForFile(name, Tr::tr("The file of the new level:"), next, *added))
        return;
    if (const LevelRef *present = document().bank().find(focus);
        present && next.find(focus) && !next.slotOf(present->id()))
        said.prepend(Tr::tr("%1 has been replaced. Undo brings it back.")
                         .arg(document().headingOf(focus, present->notes().name)));
    document().editBank(name, next, focus);
    if (document().harmfulGap())
        said.append(
            Tr::tr("The game cannot skip a gap in the numbers. Saving offers to close it."));
    if (!said.isEmpty())
        Q_EMIT m_workspace.message(said.join(u' '));
}

LevelRef SlotFlow::defaultLevel() const
{
    const Game *game = document().gameOfNewLevel();
    return LevelRef(defaultLevelFor(game ? *game : catalogue().usualGame(), document().bank()));
}

void SlotFlow::append(const LevelRef &level) const
{
    if (!hasRoomFor(1))
        return;
    apply(Tr::tr("Append Level"), document().bank().firstEmptySlot(),
          [&](Bank &bank) { return appendLevel(bank, level, document().capacity()).status(); });
}

void SlotFlow::place(const QString &name, Placing edit, Slot slot, const LevelRef &level,
                     const QStringList &said) const
{
    if (edit == &insertLevel && slot != Slot::Menu && !hasRoomFor(1))
        return;
    apply(
        name, slot, [&](Bank &bank) { return edit(bank, slot, level, document().capacity()); },
        said);
}

void SlotFlow::between(const QString &name, TwoSlotEdit edit, Slot from, Slot to) const
{
    if (from != to)
        apply(name, to, [&](Bank &bank) { return edit(bank, from, to, document().capacity()); });
}

void SlotFlow::remove(const std::set<Slot> &chosen) const
{
    if (chosen.empty())
        return;
    apply(chosen.size() == 1 ? Tr::tr("Delete Level") : Tr::tr("Delete Levels"), *chosen.begin(),
          [&](Bank &bank) {
              Status deleted = Done{};
              for (const Slot slot : chosen)
                  deleted = deleted ? deleteLevel(bank, slot) : deleted;
              return deleted;
          });
}

void SlotFlow::gather(const std::set<Slot> &chosen, Slot before) const
{
    const Bank &bank = document().bank();
    Bank next = bank;
    gatherLevels(next, chosen, before);
    if (next.slotsById() == bank.slotsById())
        return;
    const Slot followed =
        chosen.contains(document().focus().slot) ? document().focus().slot : *chosen.begin();
    document().editBank(Tr::tr("Move Levels"), next, *next.slotOf(bank.find(followed)->id()));
}

std::set<LevelId> SlotFlow::insertAfter(const QString &name, const std::set<Slot> &chosen,
                                        const std::vector<LevelRef> &levels) const
{
    const bool isLast = chosen.empty() || *chosen.rbegin() == Slot::Menu;
    const Slot first{(isLast ? document().bank().highestNumber() : numberOf(*chosen.rbegin())) + 1};
    if (!levels.empty() && hasRoomFor(levels.size()))
        apply(name, first,
              [&](Bank &bank) { return insertLevels(bank, first, levels, document().capacity()); });
    std::set<LevelId> ids;
    std::ranges::transform(levels, std::inserter(ids, ids.end()), &LevelRef::id);
    return ids;
}

std::set<LevelId> SlotFlow::duplicate(const std::set<Slot> &chosen) const
{
    std::vector<LevelRef> copies;
    std::ranges::transform(chosen, std::back_inserter(copies),
                           [this](Slot slot) { return document().bank().find(slot)->duplicate(); });
    return insertAfter(Tr::tr("Duplicate Levels"), chosen, copies);
}

std::set<LevelId> SlotFlow::pasteAfter(const std::set<Slot> &chosen) const
{
    const std::optional<Loaded> loaded = copiedLevels();
    if (!loaded || !hasRoomFor(loaded->bank.levels.size()))
        return {};
    const Game *wanted = neededGame(loaded->bank.levels.size());
    std::vector<LevelRef> levels;
    for (const auto &[slot, level] : loaded->bank.levels) {
        if (!wanted || areEditions(*wanted, level.game())) {
            levels.push_back(level);
        } else if (const std::optional<Level> converted =
                       askForConversion(m_window, level, wanted)) {
            levels.emplace_back(*converted);
        } else {
            return {};
        }
    }
    return insertAfter(Tr::tr("Paste Levels"), chosen, levels);
}

void SlotFlow::closeGaps() const
{
    if (const std::optional<Problem> gap = levelGapProblem(document().bank()); assume(gap))
        document().applyFix(*gap);
}

void SlotFlow::abandon() const
{
    document().editBank(Tr::tr("Abandon Changes"), document().savedBank(), document().focus().slot);
    document().undoStack().setClean();
}

void SlotFlow::copy(const std::set<Slot> &chosen) const
{
    std::vector<LevelRef> levels;
    std::ranges::transform(chosen, std::back_inserter(levels), [this](Slot slot) {
        return document().withWins(*document().bank().find(slot));
    });
    Losses losses;
    const auto pack = [&] { return packLevels(levels, losses); };
    const auto packed =
        levels.empty() ? std::nullopt : computeWithProgress(m_window, Tr::tr("Copying…"), pack);
    if (!packed)
        return;
    if (!*packed) {
        showError(m_window, Tr::tr("The level could not be copied."), packed->error());
        return;
    }
    putLevelsOnClipboard(**packed);
    Q_EMIT m_workspace.message(losses.empty() ? Tr::tr("Copied %n level(s) to the clipboard.",
                                                       nullptr, static_cast<int>(levels.size()))
                                              : lossText(losses.front()));
}

std::optional<Loaded> SlotFlow::copiedLevels() const
{
    const auto loaded =
        runWithProgress(m_window, Tr::tr("Pasting…"),
                        [packed = levelsOnClipboard()] { return unpackLevels(packed); });
    if (loaded && !*loaded)
        Q_EMIT m_workspace.message(loaded->error().text());
    return loaded && *loaded ? std::optional(**loaded) : std::nullopt;
}

void SlotFlow::paste() const
{
    const std::optional<Loaded> loaded = copiedLevels();
    if (loaded && loaded->bank.count() > 1)
        pasteAfter({document().focus().slot});
    else if (loaded)
        receive(Tr::tr("Paste Level"), *loaded, dlv::format().info(), document().focus().slot);
}

} // namespace tw

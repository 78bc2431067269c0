#include "editor/bank/slotflow.h"

#include "editor/bank/levelclipboard.h"
#include "editor/convert/convertdialog.h"
#include "editor/document/room.h"
#include "editor/files/exportflow.h"
#include "editor/files/incoming.h"
#include "editor/files/pathdialogs.h"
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

/// From `first` on, and at most `most`.
std::vector<Slot> emptySlots(const BankDocument &document, Slot first, std::size_t most)
{
    std::vector<Slot> empty;
    const int capacity = document.capacity();
    for (int number = numberOf(first); number <= capacity && empty.size() < most; ++number) {
        if (!document.bank().find(Slot{number}))
            empty.push_back(Slot{number});
    }
    return empty;
}

bool mayImportWithout(QWidget *window, const Losses &losses)
{
    return !losesAnything(losses)
           || confirm(window, Tr::tr("Some of what the file holds is no part of a level."),
                      lossList(losses), Tr::tr("Import Without It"));
}

/// In their order, and independent of the files that they come from.
Result<std::vector<LevelRef>> takenFrom(const Bank &bank, std::size_t most,
                                        const FormatInfo &source)
{
    std::vector<LevelRef> levels;
    const std::vector<Slot> filled = bank.filledSlots();
    for (const Slot slot : std::span(filled).first(most)) {
        const Result<Level> level = bank.find(slot)->load();
        if (!level)
            return level.error();
        levels.emplace_back(inPlaceOf(nullptr, *level, source));
    }
    return levels;
}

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

bool SlotFlow::hasRoomFor(std::size_t count) const
{
    const std::size_t room = emptySlots(document(), Slot::First, count).size();
    if (room == count)
        return true;
    const int capacity = document().capacity();
    const bool couldGrow = mostSlotsFor(soleGameOf(document().bank())) > capacity;
    showNote(m_window,
             room == 0 ? Tr::tr("The bank is full: it has %n slot(s).", nullptr, capacity)
                       : Tr::tr("The bank has room for only %n more level(s).", nullptr,
                                static_cast<int>(room)),
             couldGrow ? Tr::tr("A folder holds more levels. File > Save As makes one.")
                       : Tr::tr("Delete a level, or start another bank with File > New."));
    return false;
}

const Game *SlotFlow::neededGame(std::size_t count) const
{
    const Bank &bank = document().bank();
    const int most = mostSlotsFor(nullptr);
    const bool canMix =
        bank.highestNumber() <= most && bank.count() + static_cast<int>(count) <= most;
    if (document().requiredGame() || canMix)
        return document().requiredGame();
    return soleGameOf(bank);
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

void SlotFlow::import(const QString &path, Slot slot) const
{
    if (const std::optional<Incoming> incoming = readIncoming(m_window, path))
        receive(Tr::tr("Import Level"), incoming->loaded, incoming->source, slot);
}

std::optional<Bank> SlotFlow::importedBank(const Loaded &loaded) const
{
    const Game *needed = neededGame(loaded.bank.levels.size());
    const Game *own = needed ? needed : soleGameOf(document().bank());
    if (loaded.foreign)
        return askForImport(m_window, *loaded.foreign, own);
    if (!mayImportWithout(m_window, loaded.losses))
        return {};
    const Game *theirs = soleGameOf(loaded.bank);
    if (!own || loaded.bank.levels.empty() || (theirs && areEditions(*own, *theirs)))
        return loaded.bank;
    const std::size_t answer =
        needed ? 0
               : ask(m_window, Tr::tr("These are not levels of %1.").arg(own->name()),
                     Tr::tr("A bank that mixes games can be saved only as a .dlv."),
                     {{Tr::tr("&Convert Them")},
                      {Tr::tr("&Keep Their Game")},
                      {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == 0)
        return askForImport(m_window, Convertibles::of(loaded.bank), own);
    return answer == 1 ? std::optional(loaded.bank) : std::nullopt;
}

void SlotFlow::importAll() const
{
    const QString path = hasRoomFor(1) ? askForPathToImport(m_window) : QString();
    const std::optional<Incoming> incoming =
        path.isEmpty() ? std::nullopt : readIncoming(m_window, path);
    std::optional<Bank> bank = incoming ? importedBank(incoming->loaded) : std::nullopt;
    if (!incoming || !bank)
        return;
    if (bank->levels.empty()) {
        showNote(m_window, Tr::tr("The bank holds no levels."));
        return;
    }
    const bool leavesMenu = bank->count() > 0 && bank->levels.erase(Slot::Menu) > 0;
    const Slot focused = document().focus().slot;
    const bool isChosen = focused != Slot::Menu && !document().bank().find(focused);
    const std::vector<Slot> places =
        emptySlots(document(), isChosen ? focused : Slot::First, bank->levels.size());
    const int count = static_cast<int>(places.size());
    if (places.size() < bank->levels.size()
        && !confirm(
            m_window, Tr::tr("The bank has room for only %n more level(s).", nullptr, count),
            Tr::tr("There is no room for the levels after those."), Tr::tr("Leave Them Out")))
        return;
    const auto levels = tryWithProgress(
        m_window, Tr::tr("%1…").arg(Tr::tr("Import Levels")), Tr::tr("It could not be imported."),
        [from = *bank, most = places.size(), source = incoming->source] {
            return takenFrom(from, most, source);
        });
    if (!levels || places.empty())
        return;
    QStringList said{Tr::tr("Imported %n level(s).", nullptr, count)};
    if (leavesMenu)
        said.append(Tr::tr("Their menu level was left out."));
    const auto fill = [&, capacity = document().capacity()](Bank &next) {
        Status done = Done{};
        for (std::size_t i = 0; done && i < places.size(); ++i)
            done = replaceLevel(next, places[i], (*levels)[i], capacity);
        return done;
    };
    apply(Tr::tr("Import Levels"), places.front(), fill, said);
}

std::optional<Level> SlotFlow::imported(const Loaded &loaded, const QString &name) const
{
    const Game *wanted = neededGame(0);
    if (loaded.foreign)
        return askForConversion(m_window, *loaded.foreign,
                                wanted ? wanted : soleGameOf(document().bank()));
    const auto loadFirst = [bank = loaded.bank, damage = loaded.damage]() -> Result<Level> {
        if (!damage.empty())
            return damage.front();
        if (bank.levels.empty())
            return Error{.cause = Tr::tr("The bank holds no levels.")};
        return bank.find(bank.filledSlots().front())->load();
    };
    const std::optional<Level> first = tryWithProgress(
        m_window, Tr::tr("%1…").arg(name), Tr::tr("The level could not be imported."), loadFirst);
    if (!first || !mayImportWithout(m_window, loaded.losses))
        return {};
    return wanted && !areEditions(*wanted, *first->game)
               ? askForConversion(m_window, LevelRef(*first), wanted)
               : first;
}

void SlotFlow::receive(const QString &name, const Loaded &loaded, const FormatInfo &source,
                       Slot slot) const
{
    const std::optional<Level> incoming = imported(loaded, name);
    if (!incoming)
        return;
    const LevelRef *present = document().bank().find(slot);
    Level level;
    QStringList gone;
    const auto fit = [&] {
        level = inPlaceOf(present, *incoming, source);
        gone = attachmentsReplaced(present, level);
    };
    if (!computeWithProgress(m_window, Tr::tr("%1…").arg(name), fit))
        return;
    QStringList said;
    if (!gone.isEmpty())
        said.append(Tr::tr("With the level that was there went: %1.").arg(gone.join(", ")));
    if (const std::size_t count = loaded.bank.levels.size(); count > 1 && !loaded.foreign)
        said.append(Tr::tr("That was the first of its %1 levels.").arg(count));
    place(name, replaceLevel, slot, LevelRef(level), said);
}

} // namespace tw

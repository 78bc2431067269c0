// How levels come into an open bank: the room for them, and their conversion.
#include "editor/bank/slotflow.h"
#include "editor/convert/convertdialog.h"
#include "editor/document/room.h"
#include "editor/files/exportflow.h"
#include "editor/files/incoming.h"
#include "editor/files/pathdialogs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/import/import.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"
#include "model/game/game.h"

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

} // namespace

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

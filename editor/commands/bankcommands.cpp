#include "editor/bank/slotflow.h"
#include "editor/commands/commands.h"
#include "editor/dialogs/newleveldialog.h"
#include "model/slotedits.h"
#include "model/tr.h"

#include <QInputDialog>

namespace tw {
namespace {

SlotFlow slotFlow(const Parts &parts)
{
    return {parts.window, parts.workspace};
}

std::optional<Slot> askForSlot(const Parts &parts, const QString &title)
{
    const BankDocument &document = *parts.workspace.bank();
    bool isChosen = false;
    const int number = QInputDialog::getInt(parts.window, title, Tr::tr("Slot:"),
                                            numberOf(document.bank().firstEmptySlot()), 1,
                                            document.capacity(), 1, &isChosen);
    return isChosen ? std::optional(Slot{number}) : std::nullopt;
}

void addStepping(const Parts &parts)
{
    Workspace &workspace = parts.workspace;
    const auto add = [&parts, &workspace](const QString &id, const QString &text,
                                          const QString &keys, const QString &iconName, int step) {
        const auto target = [&workspace, step] {
            return numberOf(workspace.bank()->focus().slot) + step;
        };
        const auto go = [&parts, target, step] {
            if (parts.workspace.isPlaying())
                parts.test.skipTo(step);
            else
                parts.workspace.goTo(Slot{std::min(target(), parts.workspace.bank()->capacity())});
        };
        const auto isPossible = [&parts, target, step] {
            const BankDocument *document = parts.workspace.bank();
            if (!document || parts.workspace.isPlaying())
                return document && parts.test.neighbour(step).has_value();
            const Slot last{document->capacity()};
            return target() >= 1
                   && (target() <= numberOf(last) || pageOf(document->focus().slot) < pageOf(last));
        };
        parts.actions.add(Menu::Bank, {id, text, keys, iconName, go, isPossible});
    };
    add("bank.previous", Tr::tr("Previous Level"), ",; PgUp", {}, -1);
    add("bank.next", Tr::tr("Next Level"), ".; PgDown", {}, 1);
    add("bank.previousPage", Tr::tr("Previous Page"), "Ctrl+PgUp", "left", -slotsPerPage);
    add("bank.nextPage", Tr::tr("Next Page"), "Ctrl+PgDown", "right", slotsPerPage);
}

void addFilling(const Parts &parts)
{
    Actions &actions = parts.actions;
    actions.add(Menu::Bank, {"bank.append", Tr::tr("&Append Level"), "Ctrl+L", "add",
                             [&parts] { slotFlow(parts).append(slotFlow(parts).defaultLevel()); },
                             parts.hasBank()});
    actions.add(Menu::Bank, {"bank.appendNew",
                             Tr::tr("Append &New…"),
                             "Ctrl+Shift+L",
                             {},
                             [&parts] {
                                 if (const std::optional<Level> made = askForNewLevel(
                                         parts.window, &slotFlow(parts).defaultLevel().game()))
                                     slotFlow(parts).append(LevelRef(*made));
                             },
                             parts.hasBank()});
    actions.add(Menu::Bank, {"bank.insert",
                             Tr::tr("&Insert Level"),
                             {},
                             "insert",
                             [&parts] { slotFlow(parts).insertDefault(); },
                             parts.hasBank()});
    actions.add(Menu::Bank, {"bank.default",
                             Tr::tr("De&fault Level"),
                             {},
                             "new",
                             [&parts] { slotFlow(parts).putDefault(); },
                             parts.hasBank()});
}

void addMoving(const Parts &parts, const Condition &isFilled)
{
    Actions &actions = parts.actions;
    const auto addWithSlot = [&parts, isFilled](const QString &id, const QString &text,
                                                const QString &iconName, const QString &name,
                                                SlotFlow::TwoSlotEdit edit) {
        parts.actions.add(Menu::Bank,
                          {id,
                           text,
                           {},
                           iconName,
                           [&parts, name, edit] {
                               if (const std::optional<Slot> other = askForSlot(parts, name))
                                   slotFlow(parts).between(
                                       name, edit, parts.workspace.bank()->focus().slot, *other);
                           },
                           isFilled});
    };
    actions.add(Menu::Bank, {"bank.duplicate",
                             Tr::tr("Duplicate Level"),
                             "Ctrl+Shift+D",
                             {},
                             [&parts] { slotFlow(parts).duplicate(); },
                             isFilled});
    addWithSlot("bank.swap", Tr::tr("&Swap With…"), "swap", Tr::tr("Swap Levels"), swapLevels);
    addWithSlot("bank.copyTo", Tr::tr("&Copy To…"), "copy", Tr::tr("Copy Level"), copyLevel);
    addWithSlot("bank.moveTo", Tr::tr("&Move To…"), {}, Tr::tr("Move Level"), moveLevel);
    actions.add(Menu::Bank, {"bank.delete",
                             Tr::tr("&Delete Level"),
                             {},
                             "delete",
                             [&parts] { slotFlow(parts).remove(); },
                             isFilled});
    actions.add(Menu::Bank, {"bank.closeGaps",
                             Tr::tr("Close &Gaps"),
                             {},
                             {},
                             [&parts] { slotFlow(parts).closeGaps(); },
                             [&parts] {
                                 return parts.workspace.canEditBank()
                                        && parts.workspace.bank()->bank().hasGap();
                             }});
}

} // namespace

void addBankCommands(const Parts &parts)
{
    Actions &actions = parts.actions;
    Workspace &workspace = parts.workspace;
    actions.add(Menu::Bank, {"bank.edit",
                             Tr::tr("&Edit Level"),
                             "F2",
                             {},
                             [&parts] { parts.canvas.setFocus(); },
                             parts.hasLevel()});
    addStepping(parts);
    actions.separate(Menu::Bank);
    addFilling(parts);
    addMoving(parts, [&workspace] { return workspace.canEditBank() && workspace.levelRef(); });
    actions.separate(Menu::Bank);
    actions.add(Menu::Bank, {"bank.copy",
                             Tr::tr("Copy Level to Clip&board"),
                             "Ctrl+Shift+C",
                             {},
                             [&parts] { slotFlow(parts).copy(); },
                             parts.hasLevel()});
    actions.add(Menu::Bank, {"bank.paste",
                             Tr::tr("&Paste Level"),
                             "Ctrl+Shift+V",
                             {},
                             [&parts] { slotFlow(parts).paste(); },
                             parts.hasBank()});
    actions.add(Menu::Bank, {"bank.import",
                             Tr::tr("Imp&ort into Slot…"),
                             {},
                             {},
                             [&parts] {
                                 if (const QString path = parts.files.askForFile(); !path.isEmpty())
                                     slotFlow(parts).import(path,
                                                            parts.workspace.bank()->focus().slot);
                             },
                             parts.hasBank()});
    actions.add(Menu::Bank,
                {"bank.export",
                 Tr::tr("E&xport Slot…"),
                 {},
                 {},
                 [&parts] { parts.files.exportBank(Bank::of(*parts.workspace.level())); },
                 parts.hasLevel()});
    actions.separate(Menu::Bank);
    actions.add(Menu::Bank, {"bank.abandon",
                             Tr::tr("Aba&ndon Changes"),
                             {},
                             {},
                             [&parts] { slotFlow(parts).abandon(); },
                             [&workspace] {
                                 return workspace.canEditBank() && workspace.bank()->isModified();
                             }});
}

} // namespace tw

#include "editor/bank/slotflow.h"
#include "editor/commands/commands.h"
#include "editor/dialogs/newleveldialog.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"

#include <QInputDialog>

namespace tw {
namespace {

SlotFlow slotFlow(const WindowContext &context)
{
    return {context.window, context.workspace};
}

std::optional<Slot> askForSlot(const WindowContext &context, const QString &title)
{
    const BankDocument &document = *context.workspace.bank();
    bool isChosen = false;
    const int number = QInputDialog::getInt(context.window, title, Tr::tr("Slot:"),
                                            numberOf(document.bank().firstEmptySlot()), 1,
                                            document.capacity(), 1, &isChosen);
    return isChosen ? std::optional(Slot{number}) : std::nullopt;
}

void addStepping(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const auto add = [&context, &workspace](const QString &id, const QString &text,
                                            const QString &keys, const QString &iconName,
                                            int step) {
        const auto target = [&workspace, step] {
            return numberOf(workspace.bank()->focus().slot) + step;
        };
        const auto go = [&context, target, step] {
            if (context.workspace.isPlaying())
                context.test.skipTo(step);
            else
                context.workspace.goTo(
                    Slot{std::min(target(), context.workspace.bank()->capacity())});
        };
        const auto isPossible = [&context, target, step] {
            const BankDocument *document = context.workspace.bank();
            if (!document || context.workspace.isPlaying())
                return document && context.test.neighbour(step).has_value();
            const Slot last{document->capacity()};
            return target() >= 1
                   && (target() <= numberOf(last) || pageOf(document->focus().slot) < pageOf(last));
        };
        context.actions.add(Menu::Bank, {id, text, keys, iconName, go, isPossible});
    };
    add("bank.previous", Tr::tr("Previous Level"), ",; PgUp", {}, -1);
    add("bank.next", Tr::tr("Next Level"), ".; PgDown", {}, 1);
    add("bank.previousPage", Tr::tr("Previous Page"), "Ctrl+PgUp", "left", -slotsPerPage);
    add("bank.nextPage", Tr::tr("Next Page"), "Ctrl+PgDown", "right", slotsPerPage);
}

void addFilling(const WindowContext &context)
{
    Actions &actions = context.actions;
    actions.add(Menu::Bank,
                {"bank.append", Tr::tr("&Append Level"), "Ctrl+L", "add",
                 [&context] { slotFlow(context).append(slotFlow(context).defaultLevel()); },
                 context.hasBank()});
    actions.add(Menu::Bank, {"bank.appendNew",
                             Tr::tr("Append &New…"),
                             "Ctrl+Shift+L",
                             {},
                             [&context] {
                                 if (const std::optional<Level> made = askForNewLevel(
                                         context.window, &slotFlow(context).defaultLevel().game()))
                                     slotFlow(context).append(LevelRef(*made));
                             },
                             context.hasBank()});
    actions.add(Menu::Bank, {"bank.insert",
                             Tr::tr("&Insert Level"),
                             {},
                             "insert",
                             [&context] { slotFlow(context).insertDefault(); },
                             context.hasBank()});
    actions.add(Menu::Bank, {"bank.default",
                             Tr::tr("De&fault Level"),
                             {},
                             "new",
                             [&context] { slotFlow(context).putDefault(); },
                             context.hasBank()});
}

void addMoving(const WindowContext &context, const Condition &isFilled)
{
    Actions &actions = context.actions;
    const auto addWithSlot = [&context, isFilled](const QString &id, const QString &text,
                                                  const QString &iconName, const QString &name,
                                                  SlotFlow::TwoSlotEdit edit) {
        context.actions.add(
            Menu::Bank, {id,
                         text,
                         {},
                         iconName,
                         [&context, name, edit] {
                             if (const std::optional<Slot> other = askForSlot(context, name))
                                 slotFlow(context).between(
                                     name, edit, context.workspace.bank()->focus().slot, *other);
                         },
                         isFilled});
    };
    actions.add(Menu::Bank, {"bank.duplicate",
                             Tr::tr("Duplicate Level"),
                             "Ctrl+Shift+D",
                             {},
                             [&context] { slotFlow(context).duplicate(); },
                             isFilled});
    addWithSlot("bank.swap", Tr::tr("&Swap With…"), "swap", Tr::tr("Swap Levels"), swapLevels);
    addWithSlot("bank.copyTo", Tr::tr("&Copy To…"), "copy", Tr::tr("Copy Level"), copyLevel);
    addWithSlot("bank.moveTo", Tr::tr("&Move To…"), {}, Tr::tr("Move Level"), moveLevel);
    actions.add(Menu::Bank, {"bank.delete",
                             Tr::tr("&Delete Level"),
                             {},
                             "delete",
                             [&context] { slotFlow(context).remove(); },
                             isFilled});
    actions.add(Menu::Bank, {"bank.closeGaps",
                             Tr::tr("Close &Gaps"),
                             {},
                             {},
                             [&context] { slotFlow(context).closeGaps(); },
                             [&context] {
                                 return context.workspace.canEditBank()
                                        && context.workspace.bank()->bank().hasGap();
                             }});
}

} // namespace

void addBankCommands(const WindowContext &context)
{
    Actions &actions = context.actions;
    Workspace &workspace = context.workspace;
    actions.add(Menu::Bank, {"bank.edit",
                             Tr::tr("&Edit Level"),
                             "F2",
                             {},
                             [&context] { context.canvas.setFocus(); },
                             context.hasLevel()});
    addStepping(context);
    actions.separate(Menu::Bank);
    addFilling(context);
    addMoving(context, [&workspace] { return workspace.canEditBank() && workspace.levelRef(); });
    actions.separate(Menu::Bank);
    actions.add(Menu::Bank, {"bank.copy",
                             Tr::tr("Copy Level to Clip&board"),
                             "Ctrl+Shift+C",
                             {},
                             [&context] { slotFlow(context).copy(); },
                             context.hasLevel()});
    actions.add(Menu::Bank, {"bank.paste",
                             Tr::tr("&Paste Level"),
                             "Ctrl+Shift+V",
                             {},
                             [&context] { slotFlow(context).paste(); },
                             context.hasBank()});
    actions.add(Menu::Bank,
                {"bank.import",
                 Tr::tr("Imp&ort into Slot…"),
                 {},
                 {},
                 [&context] {
                     if (const QString path = context.files.askForFile(); !path.isEmpty())
                         slotFlow(context).import(path, context.workspace.bank()->focus().slot);
                 },
                 context.hasBank()});
    actions.add(Menu::Bank,
                {"bank.export",
                 Tr::tr("E&xport Slot…"),
                 {},
                 {},
                 [&context] { context.files.exportBank(Bank::of(*context.workspace.level())); },
                 context.hasLevel()});
    actions.separate(Menu::Bank);
    actions.add(Menu::Bank, {"bank.abandon",
                             Tr::tr("Aba&ndon Changes"),
                             {},
                             {},
                             [&context] { slotFlow(context).abandon(); },
                             [&workspace] {
                                 return workspace.canEditBank() && workspace.bank()->isModified();
                             }});
}

} // namespace tw

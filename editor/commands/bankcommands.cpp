#include "editor/bank/slotflow.h"
#include "editor/commands/commands.h"
#include "editor/dialogs/newleveldialog.h"
#include "editor/widgets/controls.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"

#include <QMenu>

namespace tw {
namespace {

SlotFlow slotFlow(const WindowContext &context)
{
    return {context.window, context.workspace};
}

Slot focusedSlot(const WindowContext &context)
{
    return context.workspace.bank()->focus().slot;
}

void addNaming(const WindowContext &context, const Condition &isFilled)
{
    Workspace &workspace = context.workspace;
    context.actions.add(
        Menu::Bank,
        {"bank.rename",
         Tr::tr("Rename Level…"),
         "Shift+F2",
         {},
         [&context] {
             const QString present = context.workspace.level()
                                         ? nameOf(*context.workspace.level())
                                         : context.workspace.levelRef()->notes().name;
             if (const auto name =
                     askForLine(context.window, Tr::tr("Rename Level"),
                                Tr::tr("A name for %1:")
                                    .arg(context.workspace.bank()->headingOf(focusedSlot(context))),
                                present))
                 context.workspace.renameLevel(*name);
         },
         isFilled});
    context.actions.add(Menu::Bank, {"bank.renameFile",
                                     Tr::tr("Rename File…"),
                                     "Ctrl+F2",
                                     {},
                                     [&context] { slotFlow(context).renameFile(); },
                                     [&workspace, isFilled] {
                                         return isFilled() && workspace.bank()->format()
                                                && workspace.bank()->format()->info().hasNamedFiles;
                                     }});
    context.actions.add(Menu::Bank,
                        {"bank.adoptNotes",
                         Tr::tr("Adopt Orphaned Notes…"),
                         {},
                         {},
                         [&context] { slotFlow(context).adoptOrphanedNotes(); },
                         [&workspace, isFilled] {
                             return isFilled() && workspace.bank()->bank().looseNotes
                                    && !workspace.bank()->bank().looseNotes->orphans.empty();
                         }});
    QMenu *menu = context.actions.menu(Menu::Bank)->addMenu(Tr::tr("Status"));
    for (int number = 1; const Readiness readiness : allReadinesses) {
        context.actions.add(
            menu, {QString("bank.") + wordFor(readiness),
                   readinessName(readiness),
                   QString("Ctrl+%1").arg(number++),
                   {},
                   [&workspace, readiness] {
                       workspace.editNotes(Tr::tr("Change Status"), [readiness](Notes &notes) {
                           notes.readiness = readiness;
                       });
                   },
                   isFilled,
                   [&workspace, readiness] {
                       return workspace.levelRef()
                              && workspace.levelRef()->notes().readiness == readiness;
                   }});
    }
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
                             Tr::tr("Append a Level of A&nother Size or Game…"),
                             "Ctrl+Shift+L",
                             {},
                             [&context] {
                                 if (const std::optional<Level> made = askForNewLevel(
                                         context.window, &slotFlow(context).defaultLevel().game(),
                                         context.workspace.level()))
                                     slotFlow(context).append(LevelRef(*made));
                             },
                             context.hasBank()});
    const auto placingDefault = [&context](const QString &name, SlotFlow::Placing edit) {
        return [&context, name, edit] {
            slotFlow(context).place(name, edit, focusedSlot(context),
                                    slotFlow(context).defaultLevel());
        };
    };
    actions.add(Menu::Bank, {"bank.insert",
                             Tr::tr("&Insert Level"),
                             {},
                             "insert",
                             placingDefault(Tr::tr("Insert Level"), insertLevel),
                             context.hasBank()});
    actions.add(Menu::Bank, {"bank.default",
                             Tr::tr("Replace with a De&fault Level"),
                             {},
                             "new",
                             placingDefault(Tr::tr("Default Level"), replaceLevel),
                             context.hasBank()});
}

void addMoving(const WindowContext &context, const Condition &isFilled)
{
    Actions &actions = context.actions;
    const auto addWithSlot = [&context, isFilled](const QString &id, const QString &text,
                                                  const QString &iconName, const QString &name,
                                                  const QString &prompt,
                                                  SlotFlow::TwoSlotEdit edit) {
        const auto ask = [&context, name, prompt, edit] {
            const Slot from = focusedSlot(context);
            context.workspace.askForSlot(
                {prompt.arg(slotName(from)), [&context, name, edit, from](Slot to) {
                     slotFlow(context).between(name, edit, from, to);
                 }});
        };
        context.actions.add(Menu::Bank, {id, text, {}, iconName, ask, isFilled});
    };
    const auto duplicate = [&context] {
        slotFlow(context).place(Tr::tr("Duplicate Level"), insertLevel,
                                Slot{numberOf(focusedSlot(context)) + 1},
                                context.workspace.levelRef()->duplicate());
    };
    actions.add(
        Menu::Bank,
        {"bank.duplicate", Tr::tr("Duplicate Level"), "Ctrl+Shift+D", {}, duplicate, isFilled});
    addWithSlot("bank.swap", Tr::tr("&Swap With…"), "swap", Tr::tr("Swap Levels"),
                Tr::tr("Click the slot to swap %1 with. Esc cancels."), swapLevels);
    addWithSlot("bank.copyTo", Tr::tr("&Copy To…"), "copy", Tr::tr("Copy Level"),
                Tr::tr("Click the slot to copy %1 into. Esc cancels."), copyLevel);
    addWithSlot("bank.moveTo", Tr::tr("&Move To…"), {}, Tr::tr("Move Level"),
                Tr::tr("Click the slot to move %1 to. Esc cancels."), moveLevel);
    actions.add(Menu::Bank, {"bank.delete",
                             Tr::tr("&Delete Level"),
                             {},
                             "delete",
                             [&context] { slotFlow(context).remove({focusedSlot(context)}); },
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
                             [&context] {
                                 context.workspace.setStage(Stage::Level);
                                 context.canvas.setFocus();
                             },
                             [&workspace] { return workspace.level() && !workspace.isPlaying(); }});
    actions.add(Menu::Bank, {"bank.overview", Tr::tr("All Levels"), "F3", "overview",
                             [&workspace] {
                                 workspace.setStage(workspace.stage() == Stage::Overview
                                                        ? Stage::Level
                                                        : Stage::Overview);
                             },
                             [&workspace] { return workspace.bank() && !workspace.isPlaying(); },
                             [&workspace] { return workspace.stage() == Stage::Overview; }});
    const Condition isFilled = [&workspace] {
        return workspace.canEditBank() && workspace.levelRef();
    };
    addNaming(context, isFilled);
    addStepping(context);
    actions.separate(Menu::Bank);
    addFilling(context);
    addMoving(context, isFilled);
    actions.separate(Menu::Bank);
    actions.add(Menu::Bank, {"bank.copy",
                             Tr::tr("Copy Level to Clip&board"),
                             "Ctrl+Shift+C",
                             {},
                             [&context] { slotFlow(context).copy({focusedSlot(context)}); },
                             isFilled});
    actions.add(Menu::Bank, {"bank.paste",
                             Tr::tr("&Paste Level"),
                             "Ctrl+Shift+V",
                             {},
                             [&context] { slotFlow(context).paste(); },
                             context.hasBank()});
    actions.add(Menu::Bank, {"bank.import",
                             Tr::tr("Imp&ort into Slot…"),
                             {},
                             {},
                             [&context] {
                                 if (const QString path = context.files.askForFile();
                                     !path.isEmpty())
                                     slotFlow(context).import(path, focusedSlot(context));
                             },
                             context.hasBank()});
    actions.add(
        Menu::Bank,
        {"bank.export",
         Tr::tr("E&xport Slot…"),
         {},
         {},
         [&context] {
             context.files.saving().exportBank(Bank::of(
                 *context.workspace.bank()->withWins(*context.workspace.levelRef()).load()));
         },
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

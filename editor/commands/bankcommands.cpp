#include "editor/bank/slotflow.h"
#include "editor/commands/commands.h"
#include "editor/dialogs/dialogs.h"
#include "editor/files/pathdialogs.h"
#include "editor/widgets/controls.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"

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

void renameLevel(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const QString present =
        workspace.level() ? nameOf(*workspace.level()) : workspace.levelRef()->notes().name;
    const QString question =
        Tr::tr("A name for %1:").arg(workspace.bank()->headingOf(focusedSlot(context)));
    if (const auto name = askForLine(context.window, Tr::tr("Rename Level"), question, present))
        workspace.renameLevel(*name);
}

void addNaming(const WindowContext &context, const Condition &isFilled)
{
    const CommandMenu menu = context.actions.in(Menu::Bank);
    Workspace &workspace = context.workspace;
    const auto hasOwnFile = [&workspace, isFilled] {
        return isFilled() && workspace.bank()->format()
               && workspace.bank()->format()->info().hasNamedFiles;
    };
    const auto hasOrphans = [&workspace, isFilled] {
        return isFilled() && workspace.bank()->bank().looseNotes
               && !workspace.bank()->bank().looseNotes->orphans.empty();
    };
    menu.add({"bank.rename", Tr::tr("Rename Level…"), "Shift+F2"}, isFilled,
             [&context] { renameLevel(context); });
    menu.unlisted().add({"bank.renameFile", Tr::tr("Rename File…"), "Ctrl+F2"}, hasOwnFile,
                        [&context] { slotFlow(context).renameFile(); });
    menu.unlisted().add({"bank.adoptNotes", Tr::tr("Adopt Orphaned Notes…")}, hasOrphans,
                        [&context] { slotFlow(context).adoptOrphanedNotes(); });
    const CommandMenu statuses = menu.submenu(Tr::tr("Status"));
    for (int number = 1; const Readiness readiness : allReadinesses) {
        statuses.addCheckable(
            {QString("bank.") + wordFor(readiness), readinessName(readiness),
             QString("Ctrl+%1").arg(number++)},
            isFilled,
            [&workspace, readiness] {
                return workspace.levelRef() && workspace.levelRef()->notes().readiness == readiness;
            },
            [&workspace, readiness] {
                workspace.editNotes(Tr::tr("Change Status"),
                                    [readiness](Notes &notes) { notes.readiness = readiness; });
            });
    }
}

void addStepping(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const auto add = [&](const CommandLabel &label, int step) {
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
        context.actions.in(Menu::Bank).unlisted().add(label, isPossible, go);
    };
    add({"bank.previous", Tr::tr("Previous Level"), ",; PgUp"}, -1);
    add({"bank.next", Tr::tr("Next Level"), ".; PgDown"}, 1);
    add({"bank.previousPage", Tr::tr("Previous Page"), "Ctrl+PgUp", "left"}, -slotsPerPage);
    add({"bank.nextPage", Tr::tr("Next Page"), "Ctrl+PgDown", "right"}, slotsPerPage);
}

void addFilling(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Bank);
    menu.add({"bank.append", Tr::tr("&Add a Level"), "Ctrl+L", "add"}, context.hasBank(),
             [&context] { slotFlow(context).append(slotFlow(context).defaultLevel()); });
    menu.unlisted().add(
        {"bank.appendNew", Tr::tr("Add a Level of A&nother Size or Game…"), "Ctrl+Shift+L"},
        context.hasBank(), [&context] {
            if (const std::optional<Level> made =
                    askForNewLevel(context.window, &slotFlow(context).defaultLevel().game(),
                                   context.workspace.level()))
                slotFlow(context).append(LevelRef(*made));
        });
    const auto placingDefault = [&context](const QString &name, SlotFlow::Placing edit) {
        return [&context, name, edit] {
            slotFlow(context).place(name, edit, focusedSlot(context),
                                    slotFlow(context).defaultLevel());
        };
    };
    menu.add({"bank.insert", Tr::tr("&Insert Level"), {}, "insert"}, context.hasBank(),
             placingDefault(Tr::tr("Insert Level"), insertLevel));
    menu.add({"bank.default", Tr::tr("Replace with a De&fault Level"), {}, "new"},
             context.hasBank(), placingDefault(Tr::tr("Default Level"), replaceLevel));
}

void addMoving(const WindowContext &context, const Condition &isFilled)
{
    const CommandMenu menu = context.actions.in(Menu::Bank);
    const auto addWithSlot = [&](const CommandMenu &home, const CommandLabel &label,
                                 const QString &name, const QString &prompt,
                                 SlotFlow::TwoSlotEdit edit) {
        const auto ask = [&context, name, prompt, edit] {
            const Slot from = focusedSlot(context);
            context.workspace.askForSlot(
                {prompt.arg(slotName(from)), [&context, name, edit, from](Slot to) {
                     slotFlow(context).between(name, edit, from, to);
                 }});
        };
        home.add(label, isFilled, ask);
    };
    const auto duplicate = [&context] {
        slotFlow(context).place(Tr::tr("Duplicate Level"), insertLevel,
                                Slot{numberOf(focusedSlot(context)) + 1},
                                context.workspace.levelRef()->duplicate());
    };
    menu.add({"bank.duplicate", Tr::tr("Duplicate Level"), "Ctrl+Shift+D", "copy"}, isFilled,
             duplicate);
    addWithSlot(menu, {"bank.swap", Tr::tr("&Swap With…"), {}, "swap"}, Tr::tr("Swap Levels"),
                Tr::tr("Click the slot to swap %1 with. Esc cancels."), swapLevels);
    addWithSlot(menu, {"bank.copyTo", Tr::tr("&Copy To…")}, Tr::tr("Copy Level"),
                Tr::tr("Click the slot to copy %1 into. Esc cancels."), copyLevel);
    addWithSlot(menu.unlisted(), {"bank.moveTo", Tr::tr("&Move To…")}, Tr::tr("Move Level"),
                Tr::tr("Click the slot to move %1 to. Esc cancels."), moveLevel);
    menu.add({"bank.delete", Tr::tr("&Delete Level"), {}, "delete"}, isFilled,
             [&context] { slotFlow(context).remove({focusedSlot(context)}); });
    menu.unlisted().add(
        {"bank.closeGaps", Tr::tr("Close &Gaps")},
        [&context] {
            return context.workspace.canEditBank() && context.workspace.bank()->bank().hasGap();
        },
        [&context] { slotFlow(context).closeGaps(); });
}

} // namespace

void addBankCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Bank);
    Workspace &workspace = context.workspace;
    menu.unlisted().add(
        {"bank.edit", Tr::tr("&Edit Level"), "F2"},
        [&workspace] { return workspace.level() && !workspace.isPlaying(); },
        [&context] {
            context.workspace.setStage(Stage::Level);
            context.canvas.setFocus();
        });
    addStageCommand(context, Menu::Bank, {"bank.overview", Tr::tr("All Levels"), "F3", "overview"},
                    Stage::Overview);
    const Condition isFilled = [&workspace] {
        return workspace.canEditBank() && workspace.levelRef();
    };
    addNaming(context, isFilled);
    addStepping(context);
    menu.separate();
    addFilling(context);
    addMoving(context, isFilled);
    menu.unlisted().add({"bank.paste", Tr::tr("&Paste Level"), "Ctrl+Shift+V"}, context.hasBank(),
                        [&context] { slotFlow(context).paste(); });
    menu.unlisted().add(
        {"bank.import", Tr::tr("Imp&ort into Slot…")}, context.hasBank(), [&context] {
            if (const QString path = askForPathToImport(context.window); !path.isEmpty())
                slotFlow(context).import(path, focusedSlot(context));
        });
    menu.unlisted().add({"bank.export", Tr::tr("E&xport Slot…")}, context.hasLevel(),
                        [&context] { context.files.exportLevels(ExportStart::ThisLevel); });
    menu.separate();
    menu.add(
        {"bank.abandon", Tr::tr("Aba&ndon Changes")},
        [&workspace] { return workspace.canEditBank() && workspace.bank()->isModified(); },
        [&context] { slotFlow(context).abandon(); });
}

} // namespace tw

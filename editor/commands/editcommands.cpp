#include "editor/bank/levelclipboard.h"
#include "editor/bank/slotflow.h"
#include "editor/commands/commands.h"
#include "editor/dialogs/dialogs.h"
#include "editor/tools/clipboard.h"
#include "editor/widgets/progress.h"
#include "editor/workspace/terrainstudy.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"

namespace tw {
namespace {

/// Nothing if the user would not wait for it.
std::optional<Clip> selectedClip(const Workspace &workspace)
{
    std::optional<Clip> clip;
    const auto lift = [&] {
        clip = Clip::of(*workspace.level(), workspace.layers(), workspace.selection());
    };
    return workspace.compute(Tr::tr("Copy"), lift) ? clip : std::nullopt;
}

bool copySelection(const WindowContext &context)
{
    const std::optional<Clip> clip = selectedClip(context.workspace);
    return clip && copyToClipboard(*clip, context.window);
}

void eraseSelection(const Workspace &workspace, const QString &name, std::optional<Cell> left = {})
{
    // What is cut is meant to come back as it was, so only deleting mends the terrains round it.
    std::map<GridIndex, Ink> erasers;
    for (const GridIndex layer : workspace.layers()) {
        if (!left && !workspace.level()->schema->grid(layer).terrains.empty())
            erasers.emplace(layer, workspace.terrains().erasing(layer));
    }
    workspace.edit(name,
                   [&](Level &level) {
                       erase(level, workspace.layers(), workspace.selection(), left);
                       for (const auto &[layer, ink] : erasers) {
                           level.grid(layer) = workspace.level()->grid(layer);
                           writeCells(level, layer, workspace.selection().cells, ink);
                       }
                   },
                   {Selection()});
}

/// It lands selected, and can be dragged on without harm to what it first covered.
void dropCopy(const WindowContext &context, const QString &name, const Clip &clip, Point at)
{
    context.workspace.changeTools([](Toolbox &tools) { tools.tool = Tool::Select; });
    context.workspace.putDown(name, Workspace::Landing::Fresh,
                              [&] { return Lifted(*context.workspace.level(), clip, at); });
    context.canvas.setFocus();
}

void pasteClip(const WindowContext &context)
{
    const Workspace &workspace = context.workspace;
    const Result<Pasted> pasted =
        clipFromClipboard(*workspace.level()->game, workspace.grid(), context.window);
    if (!pasted) {
        context.say(pasted.error().text());
        return;
    }
    const Clip clip = pasted->clip.only(workspace.layers());
    const Size size = clip.cells.size();
    const Size room = workspace.level()->grid(workspace.grid()).size();
    QStringList losses{pasted->loss, workspace.layersLeftOut(pasted->clip)};
    if (!clip.isEmpty())
        dropCopy(context, Tr::tr("Paste"), clip,
                 context.canvas.cursorCell() - Point{size.width / 2, size.height / 2});
    if (size.width > room.width || size.height > room.height)
        losses.append(
            Tr::tr("What was pasted is %1, larger than the level, so not all of it is there.")
                .arg(sizeText(size)));
    losses.removeAll(QString());
    if (!losses.isEmpty())
        context.say(losses.join(u' '));
}

void duplicateSelection(const WindowContext &context)
{
    const Level &level = *context.workspace.level();
    std::optional<Clip> selected = selectedClip(context.workspace);
    if (!selected)
        return;
    Clip &clip = *selected;
    std::erase_if(clip.entities, [&](const Entity &entity) {
        return level.schema->entityKind(entity.kind)->isUnique;
    });
    if (clip.isEmpty())
        context.say(Tr::tr("A level has only one of those."));
    else
        dropCopy(context, Tr::tr("Duplicate"), clip,
                 context.workspace.selection().footprint(level).bounds().origin + Point{1, 1});
}

void travel(const WindowContext &context, Travel way)
{
    QUndoStack &stack = context.workspace.document()->undoStack();
    const bool isBack = way == Travel::Back;
    const QString name = isBack ? stack.undoText() : stack.redoText();
    std::shared_ptr<void> prepared;
    BankDocument *bank = context.workspace.bank();
    if (bank && !computeWithProgress(context.window, Tr::tr("%1…").arg(name), [&] {
            prepared = bank->prepare(way);
        }))
        return;
    stack.setIndex(stack.index() + (isBack ? -1 : 1));
    context.say((isBack ? Tr::tr("Undone: %1") : Tr::tr("Redone: %1")).arg(name));
}

void addHistory(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Edit);
    const auto stack = [&context]() -> QUndoStack * {
        Document *document = context.workspace.document();
        return document && !context.workspace.isPlaying() ? &document->undoStack() : nullptr;
    };
    menu.add(
        {"edit.undo", Tr::tr("&Undo"), "Ctrl+Z", "undo"},
        [stack] { return stack() && stack()->canUndo(); },
        [&context] {
            if (!context.canvas.takeBackDrag())
                travel(context, Travel::Back);
        });
    menu.add(
        {"edit.redo", Tr::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"},
        [stack] { return stack() && stack()->canRedo(); },
        [&context] { travel(context, Travel::Forward); });
}

/// `part` picks the cells to paint from those that are selected.
void addSelectionPainting(const WindowContext &context, const CommandMenu &menu,
                          const CommandLabel &label, const QString &name,
                          const std::function<CellSet(const CellSet &)> &part)
{
    Workspace &workspace = context.workspace;
    const auto hasCells = [&workspace] {
        return workspace.canEditLevel() && !workspace.selection().cells.isEmpty();
    };
    const auto run = [&workspace, name, part] {
        const CellSet &cells = workspace.selection().cells;
        const Ink ink = workspace.ink(cells.bounds().origin);
        workspace.edit(name,
                       [&](Level &level) {
                           paint(level, workspace.grid(), part(cells), ink,
                                 workspace.tools().mirror);
                       },
                       {Selection{cells}});
    };
    menu.add(label, hasCells, run);
}

void addAligning(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const CommandMenu menu = context.actions.in(Menu::Edit).submenu(Tr::tr("Line Up Entities"));
    const auto hasAtLeast = [&workspace](std::size_t count) {
        return [&workspace, count] {
            return workspace.canEditLevel() && workspace.selection().entities.size() >= count;
        };
    };
    const auto add = [&](const QString &id, const QString &text, const QString &key,
                         Direction side) {
        menu.add({"edit.align" + id, text, "Ctrl+Alt+" + key}, hasAtLeast(2), [&workspace, side] {
            workspace.edit(Tr::tr("Line Up Entities"), [&](Level &level) {
                align(level, workspace.selection().entities, side);
            });
        });
    };
    add("Left", Tr::tr("With the Leftmost"), "L", Direction::Left);
    add("Right", Tr::tr("With the Rightmost"), "R", Direction::Right);
    add("Top", Tr::tr("With the Highest"), "H", Direction::Up);
    add("Bottom", Tr::tr("With the Lowest"), "B", Direction::Down);
    menu.add({"edit.spread", Tr::tr("Space Them Evenly"), "Ctrl+Alt+S"}, hasAtLeast(3),
             [&workspace] {
                 workspace.edit(Tr::tr("Line Up Entities"), [&](Level &level) {
                     spreadEvenly(level, workspace.selection().entities);
                 });
             });
}

void addSelecting(const WindowContext &context, const Condition &canCopy)
{
    Workspace &workspace = context.workspace;
    const auto selectAllBut = [&workspace](const CellSet &unwanted) {
        const CellSet all(workspace.level()->grid(workspace.grid()).bounds());
        Selection rest;
        if (workspace.compute(Tr::tr("Select"), [&] {
                rest =
                    Selection::of(*workspace.level(), workspace.layers(), all.subtracted(unwanted));
            }))
            workspace.bank()->setSelection(rest);
    };
    context.actions.in(Menu::Edit)
        .add({"edit.selectAll", Tr::tr("Select &All"), "Ctrl+A"}, context.hasLevel(),
             [selectAllBut] { selectAllBut({}); });
    const CommandMenu menu = context.actions.in(Menu::Edit).submenu(Tr::tr("Selection"));
    menu.add({"edit.selectNone", Tr::tr("Select &None"), "Ctrl+Shift+A"}, context.hasSelection(),
             [&workspace] { workspace.bank()->setSelection({}); });
    menu.add({"edit.invert", Tr::tr("&Invert Selection"), "Ctrl+Shift+I"}, context.hasLevel(),
             [selectAllBut, &workspace] { selectAllBut(workspace.selection().cells); });
    menu.separate();
    addSelectionPainting(context, menu,
                         {"edit.fillSelection", Tr::tr("&Fill Selection"), "Shift+F"},
                         Tr::tr("Fill Selection"), std::identity());
    addSelectionPainting(
        context, menu, {"edit.outlineSelection", Tr::tr("Outline Selection"), "Shift+O"},
        Tr::tr("Outline Selection"),
        [&workspace](const CellSet &cells) { return rimOf(cells, workspace.tools().size); });
    menu.add({"edit.takeStamp", Tr::tr("Use Selection as &Stamp"), "Ctrl+B"}, canCopy,
             [&workspace] {
                 const std::optional<Clip> clip = selectedClip(workspace);
                 if (!clip)
                     return;
                 workspace.changeTools([&](Toolbox &tools) { tools.take(*clip); });
                 workspace.bank()->setSelection({});
             });
}

} // namespace

void addEditCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Edit);
    Workspace &workspace = context.workspace;
    const Condition canCopy = [&workspace] {
        return workspace.canEditLevel()
               && (!workspace.selection().cells.isEmpty()
                   || !workspace.selection().footprint(*workspace.level()).isEmpty());
    };
    addHistory(context);
    menu.separate();
    menu.add({"edit.cut", Tr::tr("Cu&t"), "Ctrl+X"}, canCopy, [&context] {
        if (copySelection(context))
            eraseSelection(context.workspace, Tr::tr("Cut"), context.workspace.leftBySelection());
    });
    menu.add({"edit.copy", Tr::tr("&Copy"), "Ctrl+C"}, canCopy,
             [&context] { copySelection(context); });
    menu.add(
        {"edit.paste", Tr::tr("&Paste"), "Ctrl+V", "paste"},
        [&workspace] { return workspace.canEditBank() && workspace.stage() == Stage::Level; },
        [&context] {
            if (clipboardHasLevels() || !context.workspace.level())
                SlotFlow(context.window, context.workspace).paste();
            else
                pasteClip(context);
        });
    menu.add({"edit.duplicate", Tr::tr("Du&plicate"), "Ctrl+D", "copy"}, canCopy,
             [&context] { duplicateSelection(context); });
    menu.add({"edit.delete", Tr::tr("&Delete"), "Del", "delete"}, context.hasSelection(),
             [&workspace] { eraseSelection(workspace, Tr::tr("Delete")); });
    menu.add(
        {"bank.copy", Tr::tr("Copy the Whole Level"), "Ctrl+Shift+C"},
        [&workspace] { return workspace.canEditBank() && workspace.levelRef(); },
        [&context] {
            SlotFlow(context.window, context.workspace)
                .copy({context.workspace.bank()->focus().slot});
        });
    menu.separate();
    addSelecting(context, canCopy);
    addAligning(context);
    menu.add(
        {"edit.replaceAll", Tr::tr("Rep&lace All…"), "Ctrl+H"}, context.hasLevel(),
        [&context] { replaceAll(context.window, context.workspace, context.canvas.cursorCell()); });
}

} // namespace tw

#include "editor/commands/commands.h"
#include "editor/dialogs/replacedialog.h"
#include "editor/tools/clipboard.h"
#include "editor/widgets/progress.h"
#include "model/tr.h"

namespace tw {
namespace {

/// Nothing if the user would not wait for it.
std::optional<Clip> selectedClip(const Workspace &workspace)
{
    std::optional<Clip> clip;
    const auto lift = [&] {
        clip = Clip::of(*workspace.level(), workspace.grid(), workspace.selection());
    };
    return workspace.compute(Tr::tr("Copy"), lift) ? clip : std::nullopt;
}

bool copySelection(const Parts &parts)
{
    const std::optional<Clip> clip = selectedClip(parts.workspace);
    return clip && copyToClipboard(*clip, parts.window);
}

void eraseSelection(const Workspace &workspace, const QString &name)
{
    workspace.edit(name,
                   [&](Level &level) { erase(level, workspace.grid(), workspace.selection()); },
                   {Selection()});
}

/// It lands selected, and can be dragged on without harm to what it first covered.
void dropCopy(const Parts &parts, const QString &name, const Clip &clip, Point at)
{
    parts.workspace.putDown(name, Workspace::Landing::Fresh,
                            [&] { return Lifted(*parts.workspace.level(), clip, at); });
    parts.workspace.changeTools([](Toolbox &tools) { tools.tool = Tool::Select; });
    parts.canvas.setFocus();
}

void pasteClip(const Parts &parts)
{
    const Result<Clip> clip =
        clipFromClipboard(*parts.workspace.level()->game, parts.workspace.grid(), parts.window);
    if (!clip) {
        parts.say(clip.error().text());
        return;
    }
    const Size size = clip->cells.size();
    const Size room = parts.workspace.level()->grid(parts.workspace.grid()).size();
    dropCopy(parts, Tr::tr("Paste"), *clip,
             parts.canvas.cursorCell() - Point{size.width / 2, size.height / 2});
    if (size.width > room.width || size.height > room.height)
        parts.say(Tr::tr("What was pasted is %1, larger than the level, so not all of it is there.")
                      .arg(sizeText(size)));
}

void duplicateSelection(const Parts &parts)
{
    const Level &level = *parts.workspace.level();
    std::optional<Clip> selected = selectedClip(parts.workspace);
    if (!selected)
        return;
    Clip &clip = *selected;
    std::erase_if(clip.entities, [&](const Entity &entity) {
        return level.game->entityKind(entity.kind)->isUnique;
    });
    if (clip.isEmpty())
        parts.say(Tr::tr("A level has only one of those."));
    else
        dropCopy(parts, Tr::tr("Duplicate"), clip,
                 parts.workspace.selection().footprint(level).bounds().origin + Point{1, 1});
}

void travel(const Parts &parts, Travel way)
{
    QUndoStack &stack = parts.workspace.document()->undoStack();
    const bool isBack = way == Travel::Back;
    const QString name = isBack ? stack.undoText() : stack.redoText();
    std::shared_ptr<void> prepared;
    BankDocument *bank = parts.workspace.bank();
    if (bank && !computeWithProgress(parts.window, Tr::tr("%1…").arg(name), [&] {
            prepared = bank->prepare(way);
        }))
        return;
    stack.setIndex(stack.index() + (isBack ? -1 : 1));
    parts.say((isBack ? Tr::tr("Undone: %1") : Tr::tr("Redone: %1")).arg(name));
}

void addHistory(const Parts &parts)
{
    const auto stack = [&parts]() -> QUndoStack * {
        Document *document = parts.workspace.document();
        return document && !parts.workspace.isPlaying() ? &document->undoStack() : nullptr;
    };
    parts.actions.add(Menu::Edit, {"edit.undo", Tr::tr("&Undo"), "Ctrl+Z", "undo",
                                   [&parts] {
                                       if (!parts.canvas.takeBackDrag())
                                           travel(parts, Travel::Back);
                                   },
                                   [stack] { return stack() && stack()->canUndo(); }});
    parts.actions.add(Menu::Edit, {"edit.redo", Tr::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo",
                                   [&parts] { travel(parts, Travel::Forward); },
                                   [stack] { return stack() && stack()->canRedo(); }});
}

void addSelecting(const Parts &parts)
{
    Workspace &workspace = parts.workspace;
    const auto selectAllBut = [&workspace](const CellSet &unwanted) {
        const CellSet all(workspace.level()->grid(workspace.grid()).bounds());
        Selection rest;
        if (workspace.compute(Tr::tr("Select"), [&] {
                rest =
                    Selection::of(*workspace.level(), workspace.grid(), all.subtracted(unwanted));
            }))
            workspace.bank()->setSelection(rest);
    };
    parts.actions.add(Menu::Edit, {"edit.selectAll",
                                   Tr::tr("Select &All"),
                                   "Ctrl+A",
                                   {},
                                   [selectAllBut] { selectAllBut({}); },
                                   parts.hasLevel()});
    parts.actions.add(Menu::Edit, {"edit.selectNone",
                                   Tr::tr("Select &None"),
                                   "Ctrl+Shift+A",
                                   {},
                                   [&workspace] { workspace.bank()->setSelection({}); },
                                   parts.hasSelection()});
    parts.actions.add(Menu::Edit,
                      {"edit.invert",
                       Tr::tr("&Invert Selection"),
                       "Ctrl+Shift+I",
                       {},
                       [selectAllBut, &workspace] { selectAllBut(workspace.selection().cells); },
                       parts.hasLevel()});
}

} // namespace

void addEditCommands(const Parts &parts)
{
    Actions &actions = parts.actions;
    Workspace &workspace = parts.workspace;
    const Condition canCopy = [&workspace] {
        return workspace.canEditLevel()
               && (!workspace.selection().cells.isEmpty()
                   || !workspace.selection().footprint(*workspace.level()).isEmpty());
    };
    addHistory(parts);
    actions.separate(Menu::Edit);
    actions.add(Menu::Edit, {"edit.cut",
                             Tr::tr("Cu&t"),
                             "Ctrl+X",
                             {},
                             [&parts] {
                                 if (copySelection(parts))
                                     eraseSelection(parts.workspace, Tr::tr("Cut"));
                             },
                             canCopy});
    actions.add(
        Menu::Edit,
        {"edit.copy", Tr::tr("&Copy"), "Ctrl+C", {}, [&parts] { copySelection(parts); }, canCopy});
    actions.add(Menu::Edit, {"edit.paste", Tr::tr("&Paste"), "Ctrl+V", "paste",
                             [&parts] { pasteClip(parts); }, parts.hasLevel()});
    actions.add(Menu::Edit, {"edit.duplicate", Tr::tr("Du&plicate"), "Ctrl+D", "copy",
                             [&parts] { duplicateSelection(parts); }, canCopy});
    actions.add(Menu::Edit, {"edit.delete", Tr::tr("&Delete"), "Del", "delete",
                             [&workspace] { eraseSelection(workspace, Tr::tr("Delete")); },
                             parts.hasSelection()});
    actions.separate(Menu::Edit);
    addSelecting(parts);
    actions.separate(Menu::Edit);
    actions.add(Menu::Edit,
                {"edit.fillSelection",
                 Tr::tr("&Fill Selection"),
                 "Shift+F",
                 {},
                 [&workspace] {
                     const CellSet &cells = workspace.selection().cells;
                     workspace.edit(Tr::tr("Fill Selection"),
                                    [&](Level &level) {
                                        paint(level, workspace.grid(), cells,
                                              workspace.tools().ink(cells.bounds().origin));
                                    },
                                    {Selection{cells}});
                 },
                 [&workspace] {
                     return workspace.canEditLevel() && !workspace.selection().cells.isEmpty();
                 }});
    actions.add(Menu::Edit,
                {"edit.replaceAll",
                 Tr::tr("Rep&lace All…"),
                 "Ctrl+H",
                 {},
                 [&parts] { replaceAll(parts.window, parts.workspace, parts.canvas.cursorCell()); },
                 parts.hasLevel()});
    actions.add(Menu::Edit, {"edit.takeStamp",
                             Tr::tr("Use Selection as &Stamp"),
                             "Ctrl+B",
                             {},
                             [&workspace] {
                                 const std::optional<Clip> clip = selectedClip(workspace);
                                 if (!clip)
                                     return;
                                 workspace.changeTools([&](Toolbox &tools) { tools.take(*clip); });
                                 workspace.bank()->setSelection({});
                             },
                             canCopy});
}

} // namespace tw

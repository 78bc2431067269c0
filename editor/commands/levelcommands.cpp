#include "editor/commands/commands.h"
#include "editor/dialogs/dialogs.h"
#include "model/base/tr.h"
#include "model/edit/reshape.h"

namespace tw {
namespace {

/// The stamp while one is being painted with, else the selection, else a brush that points, else
/// the whole level, which a bare key never changes.
void applyTransform(const WindowContext &context, const QString &name, Transform transform)
{
    Workspace &workspace = context.workspace;
    const Game &game = *workspace.level()->game;
    if (workspace.tools().stamp && workspace.tools().isPainting()) {
        workspace.changeTools(
            [transform](Toolbox &tools) { tools.stamp = tools.stamp->transformed(transform); });
    } else if (!workspace.selection().isEmpty()) {
        workspace.putDown(name, Workspace::Landing::Moved, [&] {
            Lifted lifted = workspace.liftSelection();
            lifted.transform(transform);
            return lifted;
        });
    } else if (workspace.tools().isPainting()
               && game.schema().directionOf(workspace.tools().cell, workspace.grid())) {
        workspace.changeTools([&](Toolbox &tools) {
            tools.cell = game.schema().transformed(tools.cell, workspace.grid(), transform);
        });
    } else if (context.actions.isRunByBareKey()) {
        context.say(
            Tr::tr("Nothing is selected. For the whole level, choose %1 from the Level menu.")
                .arg(name));
    } else if (canTransform(*workspace.level(), workspace.grid(), transform)) {
        workspace.edit(
            name, [&](Level &level) { level = transformed(level, workspace.grid(), transform); });
    } else {
        context.say(
            Tr::tr("This level's size is fixed, so only a selection in it can be rotated."));
    }
}

/// Says so if entities went with it.
void reshape(const WindowContext &context, const QString &name,
             const std::function<Level(const Level &)> &shape)
{
    const auto entityCount = [&] {
        return static_cast<int>(context.workspace.level()->entities.size());
    };
    const int before = entityCount();
    context.workspace.edit(name, [&](Level &level) { level = shape(level); }, {Selection()});
    const int lost = before - entityCount();
    if (lost > 0)
        context.say(Tr::tr("%n entity(s) went with it. Undo brings them back.", nullptr, lost));
}

using LineEdit = Level (*)(const Level &, GridIndex, Axis, int, int);

/// As many lines as the selection spans, or else the one at the cursor.
void editLines(const WindowContext &context, const QString &name, LineEdit edit, Axis axis)
{
    const Workspace &workspace = context.workspace;
    const CellSet &cells = workspace.selection().cells;
    const Rect block = cells.isEmpty() ? Rect{context.canvas.cursorCell(), {1, 1}} : cells.bounds();
    reshape(context, name, [&](const Level &level) {
        return edit(level, workspace.grid(), axis, axis == Axis::Rows ? block.top() : block.left(),
                    axis == Axis::Rows ? block.size.height : block.size.width);
    });
}

void addShaping(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Level);
    Workspace &workspace = context.workspace;
    const Condition isResizable = [&workspace] {
        return workspace.canEditLevel() && workspace.gridSpec().isResizable;
    };
    menu.add({"level.resize", Tr::tr("Re&size…"), "Ctrl+R"}, isResizable, [&context] {
        if (const std::optional<Resizing> resized = askForResize(
                context.window, {*context.workspace.level(), context.workspace.look()}))
            reshape(context, Tr::tr("Resize"), [&](const Level &level) {
                return reframed(level, resized->frame, resized->fill);
            });
    });
    menu.add(
        {"level.crop", Tr::tr("&Crop to Selection")},
        [isResizable, &workspace] {
            return isResizable() && !workspace.selection().cells.isEmpty();
        },
        [&context] {
            reshape(context, Tr::tr("Crop"), [&](const Level &level) {
                return reframed(level, context.workspace.selection().cells.bounds(), {});
            });
        });

    const CommandMenu lines = menu.submenu(Tr::tr("Rows and Columns"));
    const auto addLines = [&](const CommandLabel &label, LineEdit edit, Axis axis) {
        lines.add(label, context.hasLevel(), [&context, name = label.text, edit, axis] {
            editLines(context, name, edit, axis);
        });
    };
    addLines({"level.insertRows", Tr::tr("Insert Rows"), "Ins"}, withLinesInserted, Axis::Rows);
    addLines({"level.insertColumns", Tr::tr("Insert Columns"), "Shift+Ins"}, withLinesInserted,
             Axis::Columns);
    addLines({"level.deleteRows", Tr::tr("Delete Rows"), "Ctrl+Del"}, withLinesDeleted, Axis::Rows);
    addLines({"level.deleteColumns", Tr::tr("Delete Columns"), "Ctrl+Shift+Del"}, withLinesDeleted,
             Axis::Columns);
}

} // namespace

void addLevelCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Level);
    Workspace &workspace = context.workspace;
    const auto addTransform = [&](const QString &id, const QString &name, const QString &keys,
                                  Transform transform) {
        menu.add({"level." + id, name, keys, id}, context.hasLevel(),
                 [&context, name, transform] { applyTransform(context, name, transform); });
    };
    addTransform("flip-h", Tr::tr("Flip Left and Right"), "X", Transform::FlipHorizontal);
    addTransform("flip-v", Tr::tr("Flip Top and Bottom"), "Y", Transform::FlipVertical);
    addTransform("rotate-right", Tr::tr("Rotate Right"), "Z", Transform::RotateRight);
    addTransform("rotate-left", Tr::tr("Rotate Left"), "Shift+Z", Transform::RotateLeft);
    menu.separate();
    addShaping(context);
    menu.separate();
    menu.unlisted().add(
        {"level.nextGrid", Tr::tr("Next Layer or &Pattern"), "Ctrl+Tab"},
        [&workspace] { return workspace.canEditLevel() && workspace.level()->grids.size() > 1; },
        [&workspace] {
            const std::size_t next =
                (static_cast<std::size_t>(workspace.grid()) + 1) % workspace.level()->grids.size();
            workspace.chooseGrid(static_cast<GridIndex>(next));
        });
    menu.add(
        {"level.clearPattern", Tr::tr("Clear Pattern")},
        [&workspace] { return workspace.canEditLevel() && workspace.gridSpec().isPattern; },
        [&context] { context.canvas.clearPattern(); });
    menu.add(
        {"level.restore", Tr::tr("&Restore Level as Saved")},
        [&workspace] { return workspace.canEditLevel() && workspace.savedLevel(); },
        [&workspace] {
            workspace.edit(Tr::tr("Restore Level"),
                           [&](Level &level) {
                               if (const Result<Level> saved = workspace.savedLevel()->load())
                                   level = *saved;
                           },
                           {Selection()});
        });
}

} // namespace tw

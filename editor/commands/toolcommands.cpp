#include "editor/commands/commands.h"
#include "editor/dialogs/snapdialog.h"
#include "model/tr.h"

namespace tw {
namespace {

void addTool(const Parts &parts, Tool tool, const QString &id, const QString &text,
             const QString &key, const QString &hint)
{
    Workspace &workspace = parts.workspace;
    const auto choose = [&parts, tool, hint] {
        parts.workspace.changeTools([tool](Toolbox &tools) { tools.tool = tool; });
        parts.say(hint);
    };
    const auto suitsGame = [&workspace, tool] {
        return workspace.canEditLevel()
               && (tool != Tool::Entity || !workspace.level()->game->info().entityKinds.empty());
    };
    parts.actions.add(Menu::Tools, {"tool." + id, text, key, id, choose, suitsGame,
                                    [&workspace, tool] { return workspace.tools().tool == tool; }});
}

/// `flag` gives the option within a toolbox.
template<typename Flag>
void addOption(const Parts &parts, ActionSpec spec, Flag flag)
{
    Workspace &workspace = parts.workspace;
    spec.run = [&workspace, flag] {
        workspace.changeTools([&](Toolbox &tools) { flag(tools) = !flag(tools); });
    };
    spec.isEnabled = parts.hasLevel();
    spec.isChecked = [&workspace, flag] { return flag(workspace.tools()); };
    parts.actions.add(Menu::Tools, spec);
}

} // namespace

void addToolCommands(const Parts &parts)
{
    addTool(parts, Tool::Brush, "brush", Tr::tr("&Brush"), "B",
            Tr::tr("Right-click picks a tile; right-drag takes a block as a stamp."));
    addTool(parts, Tool::Eraser, "eraser", Tr::tr("&Eraser"), "E",
            Tr::tr("[ and ] change the size."));
    addTool(parts, Tool::Line, "line", Tr::tr("&Line"), "L", Tr::tr("Shift keeps it straight."));
    addTool(parts, Tool::Rectangle, "rectangle", Tr::tr("&Rectangle"), "P",
            Tr::tr("Shift keeps it square."));
    addTool(parts, Tool::Fill, "fill", Tr::tr("&Fill"), "F",
            Tr::tr("Shift fills every cell of that kind."));
    addTool(parts, Tool::Corridor, "corridor", Tr::tr("&Corridor"), "C",
            Tr::tr("Click each corner. Click the last one again, or right-click, to finish."));
    addTool(parts, Tool::Pick, "pick", Tr::tr("P&ick"), "I",
            Tr::tr("Click a tile, or drag over a block."));
    addTool(parts, Tool::Select, "select", Tr::tr("&Select"), "R",
            Tr::tr("Shift adds and Ctrl takes away. Drag the selection, or nudge it with the arrow "
                   "keys."));
    addTool(parts, Tool::SelectSame, "select-same", Tr::tr("Select Sa&me"), "W",
            Tr::tr("Shift adds and Ctrl takes away."));
    addTool(parts, Tool::Entity, "entity", Tr::tr("Place E&ntity"), "N",
            Tr::tr("Click to place, and drag on to aim. Drag an entity to move it."));
    parts.actions.separate(Menu::Tools);

    const auto resizing = [&parts](int by) {
        return [&parts, by] {
            parts.workspace.changeTools([by](Toolbox &tools) {
                tools.size = std::clamp(tools.size + by, 1, Toolbox::largestBrush);
            });
        };
    };
    parts.actions.add(
        Menu::Tools,
        {"tool.larger", Tr::tr("Lar&ger Brush"), "]", {}, resizing(1), parts.hasLevel()});
    parts.actions.add(
        Menu::Tools,
        {"tool.smaller", Tr::tr("Sm&aller Brush"), "[", {}, resizing(-1), parts.hasLevel()});
    addOption(parts, {"tool.filled", Tr::tr("Fille&d Rectangles"), "Shift+P", "rectangle-filled"},
              [](auto &tools) -> auto & { return tools.fillsRectangle; });
    addOption(parts, {"tool.mirrorLeftRight", Tr::tr("Mirror Left and Rig&ht"), "M", "mirror-h"},
              [](auto &tools) -> auto & { return tools.mirror.leftRight; });
    addOption(parts,
              {"tool.mirrorTopBottom", Tr::tr("Mirror &Top and Bottom"), "Shift+M", "mirror-v"},
              [](auto &tools) -> auto & { return tools.mirror.topBottom; });
    addOption(parts, {"tool.snap", Tr::tr("Sna&p to Grid"), "G", "snap"},
              [](auto &tools) -> auto & { return tools.snaps; });
    parts.actions.add(Menu::Tools, {"tool.snapGrid",
                                    Tr::tr("Snap Grid…"),
                                    "Shift+G",
                                    {},
                                    [&parts] { adjustSnapGrid(parts.window, parts.workspace); },
                                    parts.hasLevel()});
}

} // namespace tw

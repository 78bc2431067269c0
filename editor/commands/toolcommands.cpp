#include "editor/commands/commands.h"
#include "editor/dialogs/snapdialog.h"
#include "model/base/tr.h"

namespace tw {
namespace {

void addTool(const WindowContext &context, Tool tool, const QString &id, const QString &text,
             const QString &key)
{
    Workspace &workspace = context.workspace;
    const auto choose = [&workspace, tool] {
        workspace.changeTools([tool](Toolbox &tools) { tools.tool = tool; });
    };
    const auto suitsGame = [&workspace, tool] {
        return workspace.canEditLevel()
               && (tool != Tool::Entity || !workspace.level()->schema->entityKinds.empty());
    };
    context.actions.add(Menu::Tools,
                        {"tool." + id, text, key, id, choose, suitsGame,
                         [&workspace, tool] { return workspace.tools().tool == tool; }});
}

/// `flag` gives the option within a toolbox.
template<typename Flag>
void addOption(const WindowContext &context, ActionSpec spec, Flag flag)
{
    Workspace &workspace = context.workspace;
    spec.run = [&workspace, flag] {
        workspace.changeTools([&](Toolbox &tools) { flag(tools) = !flag(tools); });
    };
    spec.isEnabled = context.hasLevel();
    spec.isChecked = [&workspace, flag] { return flag(workspace.tools()); };
    context.actions.add(Menu::Tools, spec);
}

} // namespace

void addToolCommands(const WindowContext &context)
{
    addTool(context, Tool::Brush, "brush", Tr::tr("&Brush"), "B");
    addTool(context, Tool::Scatter, "scatter", Tr::tr("Scattering Brush"), "S");
    addTool(context, Tool::Eraser, "eraser", Tr::tr("&Eraser"), "E");
    addTool(context, Tool::Line, "line", Tr::tr("&Line"), "L");
    addTool(context, Tool::Rectangle, "rectangle", Tr::tr("&Rectangle"), "P");
    addTool(context, Tool::Ellipse, "ellipse", Tr::tr("Ellipse"), "O");
    addTool(context, Tool::Fill, "fill", Tr::tr("&Fill"), "F");
    addTool(context, Tool::Corridor, "corridor", Tr::tr("&Corridor"), "C");
    addTool(context, Tool::Reshape, "reshape", Tr::tr("Move a Corridor"), "D");
    addTool(context, Tool::Pick, "pick", Tr::tr("P&ick"), "I");
    addTool(context, Tool::Select, "select", Tr::tr("&Select"), "R");
    addTool(context, Tool::SelectSame, "select-same", Tr::tr("Select Sa&me"), "W");
    addTool(context, Tool::Entity, "entity", Tr::tr("Place E&ntity"), "N");
    addTool(context, Tool::Ruler, "ruler", Tr::tr("Ruler"), "U");
    addTool(context, Tool::Marker, "marker", Tr::tr("Marker"), "T");
    context.actions.separate(Menu::Tools);

    const auto resizing = [&context](int by) {
        return [&context, by] {
            context.workspace.changeTools([by](Toolbox &tools) {
                tools.size = std::clamp(tools.size + by, 1, Toolbox::largestBrush);
            });
        };
    };
    context.actions.add(
        Menu::Tools,
        {"tool.larger", Tr::tr("Lar&ger Brush"), "]", {}, resizing(1), context.hasLevel()});
    context.actions.add(
        Menu::Tools,
        {"tool.smaller", Tr::tr("Sm&aller Brush"), "[", {}, resizing(-1), context.hasLevel()});
    addOption(context, {"tool.filled", Tr::tr("Fille&d Shapes"), "Shift+P", "rectangle-filled"},
              [](auto &tools) -> auto & { return tools.fillsRectangle; });
    addOption(context, {"tool.mirrorLeftRight", Tr::tr("Mirror Left and Rig&ht"), "M", "mirror-h"},
              [](auto &tools) -> auto & { return tools.mirror.leftRight; });
    addOption(context,
              {"tool.mirrorTopBottom", Tr::tr("Mirror &Top and Bottom"), "Shift+M", "mirror-v"},
              [](auto &tools) -> auto & { return tools.mirror.topBottom; });
    addOption(context, {"tool.snap", Tr::tr("Sna&p to Grid"), "G", "snap"},
              [](auto &tools) -> auto & { return tools.snaps; });
    context.actions.add(Menu::Tools,
                        {"tool.snapGrid",
                         Tr::tr("Snap Grid…"),
                         "Shift+G",
                         {},
                         [&context] { adjustSnapGrid(context.window, context.workspace); },
                         context.hasLevel()});
}

} // namespace tw

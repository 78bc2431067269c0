#include "editor/commands/commands.h"
#include "editor/dialogs/dialogs.h"
#include "editor/tools/toolspecs.h"
#include "model/base/tr.h"

namespace tw {
namespace {

void addTool(const WindowContext &context, const ToolSpec &spec)
{
    Workspace &workspace = context.workspace;
    const Tool tool = spec.tool;
    const auto suitsGame = [&workspace, tool] {
        return workspace.canEditLevel()
               && (tool != Tool::Entity || !workspace.level()->schema->entityKinds.empty());
    };
    // These are modes of another tool, which the tool bar offers beside it.
    const bool isMode = tool == Tool::Scatter || tool == Tool::Reshape || tool == Tool::SelectSame;
    const CommandMenu menu = context.actions.in(Menu::Tools);
    (isMode ? menu.unlisted() : menu)
        .addCheckable(
            {"tool." + spec.id, spec.name, spec.key, spec.id}, suitsGame,
            [&workspace, tool] { return workspace.tools().tool == tool; },
            [&workspace, tool] {
                workspace.changeTools([tool](Toolbox &tools) { tools.tool = tool; });
            });
}

/// `flag` gives the option within a toolbox.
template<typename Flag>
void addOption(const WindowContext &context, const CommandLabel &label, Flag flag)
{
    Workspace &workspace = context.workspace;
    const CommandMenu menu = context.actions.in(Menu::Tools).unlisted();
    menu.addCheckable(
        label, context.hasLevel(), [&workspace, flag] { return flag(workspace.tools()); },
        [&workspace, flag] {
            workspace.changeTools([&](Toolbox &tools) { flag(tools) = !flag(tools); });
        });
}

} // namespace

void addToolCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Tools).unlisted();
    for (const ToolSpec &spec : toolSpecs())
        addTool(context, spec);

    const auto resizing = [&context](int by) {
        return [&context, by] {
            context.workspace.changeTools([by](Toolbox &tools) {
                tools.size = std::clamp(tools.size + by, 1, Toolbox::largestBrush);
            });
        };
    };
    menu.add({"tool.larger", Tr::tr("Lar&ger Brush"), "]"}, context.hasLevel(), resizing(1));
    menu.add({"tool.smaller", Tr::tr("Sm&aller Brush"), "["}, context.hasLevel(), resizing(-1));
    addOption(context, {"tool.filled", Tr::tr("Fille&d Shapes"), "Shift+P", "rectangle-filled"},
              [](auto &tools) -> auto & { return tools.fillsRectangle; });
    addOption(context, {"tool.mirrorLeftRight", Tr::tr("Mirror Left and Rig&ht"), "M", "mirror-h"},
              [](auto &tools) -> auto & { return tools.mirror.leftRight; });
    addOption(context,
              {"tool.mirrorTopBottom", Tr::tr("Mirror &Top and Bottom"), "Shift+M", "mirror-v"},
              [](auto &tools) -> auto & { return tools.mirror.topBottom; });
    addOption(context, {"tool.snap", Tr::tr("Sna&p to Grid"), "G", "snap"},
              [](auto &tools) -> auto & { return tools.snaps; });
    menu.add({"tool.snapGrid", Tr::tr("Snap Grid…"), "Shift+G"}, context.hasLevel(),
             [&context] { adjustSnapGrid(context.window, context.workspace); });
}

} // namespace tw

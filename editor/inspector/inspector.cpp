#include "editor/inspector/inspector.h"

#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QAbstractButton>

namespace tw {

void addInspectorCommands(const WindowContext &context)
{
    const auto add = [&context](const QString &id, const QString &text) {
        const auto button = [&context, id] {
            return context.window->findChild<QAbstractButton *>(id);
        };
        context.actions.in(Menu::Level)
            .unlisted()
            .add(
                {id, text},
                [&context, button] {
                    return context.workspace.canEditLevel() && button() && button()->isEnabled();
                },
                [button] { button()->click(); });
    };
    add("level.entityEarlier", Tr::tr("Entity Earlier in the File"));
    add("level.entityLater", Tr::tr("Entity Later in the File"));
    add("level.attachMusic", Tr::tr("Attach Music…"));
    add("level.removeMusic", Tr::tr("Remove Music"));
}

QWidget *makeInspector(const WindowContext &context)
{
    const Actions &actions = context.actions;
    Workspace &workspace = context.workspace;
    return widgetWith(columnLayout(
        {makePropertiesPanel(workspace, actions["level.resize"]),
         makeEntityPanel(workspace, {actions["edit.duplicate"], actions["edit.delete"]}),
         makeNotesPanel(workspace, context.canvas)},
        noMargins));
}

} // namespace tw

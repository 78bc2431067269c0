#include "editor/commands/commands.h"
#include "model/base/tr.h"

#include <QAbstractButton>

namespace tw {
namespace {

/// A command that presses the button called `id`, while the panel has one that is enabled.
void addButton(const WindowContext &context, const CommandMenu &menu, const QWidget &panel,
               const QString &id, const QString &text)
{
    const auto button = [&panel, id] { return panel.findChild<QAbstractButton *>(id); };
    menu.add(
        {id, text},
        [&context, button] {
            const QAbstractButton *found = context.workspace.canEditLevel() ? button() : nullptr;
            return found && found->isEnabled();
        },
        [button] { button()->click(); });
}

} // namespace

void addPanelCommands(const WindowContext &context, const QWidget &properties,
                      const QWidget &entities, const QWidget &stamps)
{
    const CommandMenu edit = context.actions.in(Menu::Edit);
    addButton(context, edit, stamps, "edit.keepStamp", Tr::tr("&Keep as a Named Stamp…"));
    addButton(context, edit, stamps, "edit.removeStamp", Tr::tr("Remove the Named Stamp…"));
    const CommandMenu level = context.actions.in(Menu::Level);
    level.separate();
    addButton(context, level, entities, "level.entityEarlier",
              Tr::tr("Entity Earlier in the File"));
    addButton(context, level, entities, "level.entityLater", Tr::tr("Entity Later in the File"));
    addButton(context, level, properties, "level.attachMusic", Tr::tr("Attach Music…"));
    addButton(context, level, properties, "level.removeMusic", Tr::tr("Remove Music"));
    const CommandMenu palette = level.submenu(Tr::tr("Palette"));
    addButton(context, palette, properties, "palette.copy", Tr::tr("Copy the Palette Line"));
    addButton(context, palette, properties, "palette.paste", Tr::tr("Paste a Palette Line"));
    addButton(context, palette, properties, "palette.restore", Tr::tr("Restore as Saved"));
    addButton(context, palette, properties, "palette.viewAll", Tr::tr("View All"));
}

} // namespace tw

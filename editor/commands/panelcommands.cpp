#include "editor/commands/commands.h"
#include "model/base/tr.h"

#include <QAbstractButton>
#include <QMenu>

namespace tw {
namespace {

/// A command that presses the button called `id`, while the panel has one that is enabled.
void addButton(const WindowContext &context, QMenu *menu, const QWidget &panel, const QString &id,
               const QString &text)
{
    const auto button = [&panel, id] { return panel.findChild<QAbstractButton *>(id); };
    context.actions.add(menu, {id,
                               text,
                               {},
                               {},
                               [button] { button()->click(); },
                               [&context, button] {
                                   const QAbstractButton *found =
                                       context.workspace.canEditLevel() ? button() : nullptr;
                                   return found && found->isEnabled();
                               }});
}

} // namespace

void addPanelCommands(const WindowContext &context, const QWidget &properties,
                      const QWidget &entities, const QWidget &stamps)
{
    addButton(context, context.actions.menu(Menu::Edit), stamps, "edit.removeStamp",
              Tr::tr("Remove the Named Stamp…"));
    QMenu *level = context.actions.menu(Menu::Level);
    level->addSeparator();
    addButton(context, level, entities, "level.entityEarlier",
              Tr::tr("Entity Earlier in the File"));
    addButton(context, level, entities, "level.entityLater", Tr::tr("Entity Later in the File"));
    addButton(context, level, properties, "level.attachMusic", Tr::tr("Attach Music…"));
    addButton(context, level, properties, "level.removeMusic", Tr::tr("Remove Music"));
    QMenu *palette = level->addMenu(Tr::tr("Palette"));
    addButton(context, palette, properties, "palette.copy", Tr::tr("Copy the Palette Line"));
    addButton(context, palette, properties, "palette.paste", Tr::tr("Paste a Palette Line"));
    addButton(context, palette, properties, "palette.restore", Tr::tr("Restore as Saved"));
    addButton(context, palette, properties, "palette.viewAll", Tr::tr("View All"));
}

} // namespace tw

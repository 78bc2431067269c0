#include "editor/commands/commands.h"
#include "model/tr.h"

#include <QAbstractButton>
#include <QMenu>

namespace tw {
namespace {

/// A command that presses the button called `id`, while the panel has one that is enabled.
void addButton(const Parts &parts, QMenu *menu, const QWidget &panel, const QString &id,
               const QString &text)
{
    const auto button = [&panel, id] { return panel.findChild<QAbstractButton *>(id); };
    parts.actions.add(menu, {id,
                             text,
                             {},
                             {},
                             [button] { button()->click(); },
                             [&parts, button] {
                                 const QAbstractButton *found =
                                     parts.workspace.canEditLevel() ? button() : nullptr;
                                 return found && found->isEnabled();
                             }});
}

} // namespace

void addPanelCommands(const Parts &parts, const QWidget &properties, const QWidget &entities,
                      const QWidget &stamps)
{
    addButton(parts, parts.actions.menu(Menu::Edit), stamps, "edit.removeStamp",
              Tr::tr("Remove the Named Stamp…"));
    QMenu *level = parts.actions.menu(Menu::Level);
    level->addSeparator();
    addButton(parts, level, entities, "level.entityEarlier", Tr::tr("Entity Earlier in the File"));
    addButton(parts, level, entities, "level.entityLater", Tr::tr("Entity Later in the File"));
    addButton(parts, level, properties, "level.attachMusic", Tr::tr("Attach Music…"));
    addButton(parts, level, properties, "level.removeMusic", Tr::tr("Remove Music"));
    QMenu *palette = level->addMenu(Tr::tr("Palette"));
    addButton(parts, palette, properties, "palette.copy", Tr::tr("Copy the Palette Line"));
    addButton(parts, palette, properties, "palette.paste", Tr::tr("Paste a Palette Line"));
    addButton(parts, palette, properties, "palette.restore", Tr::tr("Restore as Saved"));
    addButton(parts, palette, properties, "palette.viewAll", Tr::tr("View All"));
}

} // namespace tw

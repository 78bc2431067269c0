#include "editor/commands/commands.h"
#include "model/base/tr.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>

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

QDockWidget *focusedDock(const QMainWindow &window)
{
    for (QDockWidget *dock : window.findChildren<QDockWidget *>(Qt::FindDirectChildrenOnly)) {
        if (dock->widget()->isAncestorOf(QApplication::focusWidget()))
            return dock;
    }
    return nullptr;
}

void moveToNextSide(QMainWindow &window, QDockWidget &dock)
{
    const Qt::DockWidgetArea area = window.dockWidgetArea(&dock);
    QWidget *focus = dock.focusWidget();
    dock.setFloating(false);
    window.addDockWidget(area == Qt::LeftDockWidgetArea    ? Qt::RightDockWidgetArea
                         : area == Qt::RightDockWidgetArea ? Qt::BottomDockWidgetArea
                                                           : Qt::LeftDockWidgetArea,
                         &dock);
    if (focus)
        focus->setFocus();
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

void addDockCommands(QMainWindow &window, const CommandMenu &menu)
{
    const auto add = [&](const QString &id, const QString &text, const QString &keys,
                         const std::function<void(QDockWidget &)> &work) {
        menu.add({"panel." + id, text, keys}, always, [&window, work] {
            if (QDockWidget *dock = focusedDock(window))
                work(*dock);
        });
    };
    const auto growing = [&window](Qt::Orientation way, int steps) {
        return [&window, way, steps](QDockWidget &dock) {
            const int present = way == Qt::Horizontal ? dock.width() : dock.height();
            window.resizeDocks({&dock}, {present + steps * 2 * dock.fontMetrics().height()}, way);
        };
    };
    add("close", Tr::tr("&Close the Focused Panel"), "Shift+Esc", &QDockWidget::close);
    add("move", Tr::tr("Move It to the Next Side"), "Alt+0",
        [&window](QDockWidget &dock) { moveToNextSide(window, dock); });
    add("wider", Tr::tr("Make It Wider"), "Alt+End", growing(Qt::Horizontal, 1));
    add("narrower", Tr::tr("Make It Narrower"), "Alt+Home", growing(Qt::Horizontal, -1));
    add("taller", Tr::tr("Make It Taller"), "Alt+PgUp", growing(Qt::Vertical, 1));
    add("shorter", Tr::tr("Make It Shorter"), "Alt+PgDown", growing(Qt::Vertical, -1));
}

} // namespace tw

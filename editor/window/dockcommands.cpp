#include "editor/window/dockcommands.h"

#include "model/base/tr.h"

#include <QApplication>
#include <QDockWidget>

namespace tw {
namespace {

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

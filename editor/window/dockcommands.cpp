#include "editor/window/windowparts.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QDockWidget>

namespace tw {
namespace {

QDockWidget *focusedDock()
{
    QWidget *widget = QApplication::focusWidget();
    while (widget && !qobject_cast<QDockWidget *>(widget))
        widget = widget->parentWidget();
    return qobject_cast<QDockWidget *>(widget);
}

QMainWindow &holderOf(const QDockWidget &dock)
{
    return *qobject_cast<QMainWindow *>(dock.parentWidget());
}

void moveToNextSide(QDockWidget &dock)
{
    const Qt::DockWidgetArea area = holderOf(dock).dockWidgetArea(&dock);
    QWidget *focus = dock.focusWidget();
    dock.setFloating(false);
    holderOf(dock).addDockWidget(area == Qt::LeftDockWidgetArea    ? Qt::RightDockWidgetArea
                                 : area == Qt::RightDockWidgetArea ? Qt::BottomDockWidgetArea
                                                                   : Qt::LeftDockWidgetArea,
                                 &dock);
    if (focus)
        focus->setFocus();
}

} // namespace

void addDockCommands(const CommandMenu &menu)
{
    const auto add = [&](const QString &id, const QString &text, const QString &keys,
                         const std::function<void(QDockWidget &)> &work) {
        menu.add({"panel." + id, text, keys}, always, [work] {
            if (QDockWidget *dock = focusedDock())
                work(*dock);
        });
    };
    const auto growing = [](Qt::Orientation way, int steps) {
        return [way, steps](QDockWidget &dock) {
            const int present = way == Qt::Horizontal ? dock.width() : dock.height();
            holderOf(dock).resizeDocks({&dock}, {present + steps * 2 * dock.fontMetrics().height()},
                                       way);
        };
    };
    add("close", Tr::tr("&Close the Focused Panel"), "Shift+Esc", &QDockWidget::close);
    add("move", Tr::tr("Move It to the Next Side"), "Alt+0", moveToNextSide);
    add("wider", Tr::tr("Make It Wider"), "Alt+End", growing(Qt::Horizontal, 1));
    add("narrower", Tr::tr("Make It Narrower"), "Alt+Home", growing(Qt::Horizontal, -1));
    add("taller", Tr::tr("Make It Taller"), "Alt+PgUp", growing(Qt::Vertical, 1));
    add("shorter", Tr::tr("Make It Shorter"), "Alt+PgDown", growing(Qt::Vertical, -1));
}

} // namespace tw

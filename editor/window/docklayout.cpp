#include "editor/window/docklayout.h"

#include "editor/art/drawing.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QPainter>

namespace tw {

namespace {

bool hasRoomForTwoColumns(const QMainWindow &window)
{
    return window.width() >= scaledWithText(window, 1700);
}

QDockWidget *dockCalled(const QMainWindow &window, const char *id)
{
    return window.findChild<QDockWidget *>(id, Qt::FindDirectChildrenOnly);
}

/// One under the other's tabs, with the first in front.
void stackDocks(QMainWindow &window, Qt::DockWidgetArea area,
                std::initializer_list<const char *> ids)
{
    QDockWidget *first = dockCalled(window, *ids.begin());
    for (const char *id : ids) {
        QDockWidget *dock = dockCalled(window, id);
        dock->setFloating(false);
        window.addDockWidget(area, dock);
        if (dock != first)
            window.tabifyDockWidget(first, dock);
    }
}

/// It takes no mouse events, so they reach the panel, which drags itself.
class Grip final : public QWidget
{
public:
    Grip() { setCursor(Qt::OpenHandCursor); }

    QSize sizeHint() const override { return {7, 7}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRectF bar({}, width() > height() ? QSizeF(28, 3) : QSizeF(3, 28));
        bar.moveCenter(QRectF(rect()).center());
        draw::box(painter, bar, 1.5, draw::withAlpha(palette().color(QPalette::WindowText), 0.22));
    }
};

} // namespace

void placeDocksAsUsual(QMainWindow &window)
{
    stackDocks(window, Qt::LeftDockWidgetArea, {"tiles", "stamps"});
    if (hasRoomForTwoColumns(window)) {
        stackDocks(window, Qt::LeftDockWidgetArea, {"colour"});
        stackDocks(window, Qt::LeftDockWidgetArea, {"minimap"});
        stackDocks(window, Qt::RightDockWidgetArea, {"level", "entities", "history", "bots"});
        stackDocks(window, Qt::RightDockWidgetArea, {"notes", "console"});
    } else {
        stackDocks(window, Qt::LeftDockWidgetArea, {"colour", "minimap", "console"});
        stackDocks(window, Qt::LeftDockWidgetArea, {"level", "notes", "entities", "history"});
        stackDocks(window, Qt::RightDockWidgetArea, {"bots"});
    }
    stackDocks(window, Qt::BottomDockWidgetArea, {"bank"});
    stackDocks(window, Qt::BottomDockWidgetArea, {"problems"});
}

void sizeDocksAsUsual(QMainWindow &window)
{
    const auto resize = [&window](Qt::Orientation way,
                                  std::initializer_list<std::pair<const char *, int>> sizes) {
        QList<QDockWidget *> docks;
        QList<int> pixels;
        for (const auto &[id, size] : sizes) {
            docks.append(dockCalled(window, id));
            pixels.append(scaledWithText(window, size));
        }
        window.resizeDocks(docks, pixels, way);
    };
    const bool isWide = hasRoomForTwoColumns(window);
    for (const char *id : {"tiles", "minimap", "colour", "notes", "level"})
        dockCalled(window, id)->raise();
    resize(Qt::Horizontal, {{"tiles", isWide ? 256 : 244},
                            {"level", isWide ? 256 : 244},
                            {"bank", 600},
                            {"problems", 430}});
    resize(Qt::Vertical, {{"bank", isWide ? 92 : 68}, {"problems", isWide ? 92 : 68}});
    if (isWide)
        resize(Qt::Vertical,
               {{"tiles", 460}, {"colour", 190}, {"minimap", 260}, {"level", 600}, {"notes", 300}});
    else
        resize(Qt::Vertical, {{"tiles", 214}, {"colour", 140}, {"minimap", 140}, {"level", 220}});
}

void fitTitleBar(const QMainWindow &window, QDockWidget &dock)
{
    if (dock.isHidden())
        return;
    const bool isTabbed =
        std::ranges::any_of(window.tabifiedDockWidgets(&dock),
                            [](const QDockWidget *other) { return !other->isHidden(); });
    const bool isLow =
        !dock.isFloating() && window.dockWidgetArea(&dock) == Qt::BottomDockWidgetArea;
    const bool wantsGrip = isLow || (isTabbed && !dock.isFloating());
    if (dock.features().testFlag(QDockWidget::DockWidgetVerticalTitleBar) != isLow)
        dock.setFeatures(dock.features().setFlag(QDockWidget::DockWidgetVerticalTitleBar, isLow));
    if (QWidget *grip = dock.titleBarWidget(); wantsGrip != (grip != nullptr)) {
        dock.setTitleBarWidget(wantsGrip ? new Grip : nullptr);
        if (grip)
            grip->deleteLater();
    }
    if (wantsGrip)
        dock.titleBarWidget()->setToolTip(
            plainToolTip(Tr::tr("%1. Drag to move this panel, or right-click to close it.")
                             .arg(dock.windowTitle())));
}

} // namespace tw

#include "app/start/openrequests.h"

#include "editor/widgets/progress.h"
#include "editor/window/mainwindow.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace tw {
namespace {

void openRequested(const QString &path)
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        auto *window = qobject_cast<MainWindow *>(widget);
        const Document *open = window ? window->context().workspace.document() : nullptr;
        if (open && QFileInfo(open->path()) == QFileInfo(path)) {
            window->raise();
            window->activateWindow();
            return;
        }
    }
    MainWindow::create()->context().files.open(path);
}

} // namespace

OpenRequests::OpenRequests()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool OpenRequests::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    whenNotWaiting(this,
                   [path = static_cast<QFileOpenEvent *>(event)->file()] { openRequested(path); });
    return true;
}

} // namespace tw

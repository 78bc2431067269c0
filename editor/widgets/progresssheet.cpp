#include "editor/widgets/progresssheet.h"

#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QProgressBar>
#include <QTimer>

namespace tw {
namespace {

QWidget *shownWindowNear(QWidget *widget)
{
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.prepend(QApplication::activeWindow());
    windows.prepend(widget ? widget->window() : nullptr);
    const auto shown = std::ranges::find_if(
        windows, [](const QWidget *window) { return window && window->isVisible(); });
    return shown == windows.end() ? nullptr : *shown;
}

bool comesFromUser(const QEvent &event)
{
    constexpr std::array others{QEvent::Close, QEvent::DragEnter, QEvent::Drop};
    return event.isInputEvent() || std::ranges::find(others, event.type()) != others.end();
}

} // namespace

ProgressSheet::ProgressSheet(QWidget *near, const QString &text, const Progress *progress)
    : QFrame(shownWindowNear(near))
{
    setAccessibleName(text);
    setFrameStyle(QFrame::Box);
    setAutoFillBackground(true);
    auto *bar = new QProgressBar;
    bar->setAccessibleName(text);
    bar->setRange(0, 0);
    if (progress) {
        auto *timer = new QTimer(this);
        connect(timer, &QTimer::timeout, bar, [bar, progress] {
            bar->setMaximum(progress->total);
            bar->setValue(progress->done);
        });
        timer->start(50);
    }
    bar->setMinimumWidth(scaledWithText(*this, 220));
    QPushButton *cancel = pushButton(Tr::tr("Cancel"), [this] { Q_EMIT cancelled(); });
    cancel->setFocusPolicy(
        Qt::NoFocus); // Esc is its key, and the focus stays where the user had it
    auto *grid = new QGridLayout(this);
    grid->addWidget(plainLabel(text), 0, 0, 1, 2);
    grid->addWidget(bar, 1, 0);
    grid->addWidget(cancel, 1, 1);
    adjustSize();
    if (const QWidget *window = parentWidget())
        move(window->rect().center() - rect().center());
    show();
    qApp->installEventFilter(this);
}

bool ProgressSheet::eventFilter(QObject *watched, QEvent *event)
{
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (event->type() == QEvent::KeyPress && widget
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape)
        Q_EMIT cancelled();
    const bool isEnterOrLeave = event->type() == QEvent::Enter || event->type() == QEvent::Leave;
    if (!widget || isEnterOrLeave || !comesFromUser(*event) || isAncestorOf(widget))
        return event->type() == QEvent::Shortcut;
    // Accepted, a key starts no command; refused, a window stays open.
    event->setAccepted(event->isInputEvent());
    return true;
}

} // namespace tw

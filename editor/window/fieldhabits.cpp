#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/window/windowparts.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>
#include <QTimer>

namespace tw {
namespace {

bool changesWithWheel(const QObject *control)
{
    return qobject_cast<const QSlider *>(control) || qobject_cast<const QAbstractSpinBox *>(control)
           || qobject_cast<const QComboBox *>(control);
}

bool isEnterInField(const QObject *control, const QKeyEvent &event)
{
    return isEnter(event)
           && (qobject_cast<const QAbstractSpinBox *>(control)
               || qobject_cast<const QLineEdit *>(control));
}

/// The window itself, also for a panel that floats.
const QWidget *homeOf(const QWidget &control)
{
    const QWidget *window = control.window();
    return qobject_cast<const QDockWidget *>(window) ? window->parentWidget() : window;
}

bool takeFieldEvent(QWidget &canvas, QObject *watched, QEvent &event)
{
    const QEvent::Type type = event.type();
    auto *control = type == QEvent::Polish || type == QEvent::Wheel || type == QEvent::KeyPress
                        ? qobject_cast<QWidget *>(watched)
                        : nullptr;
    if (!control)
        return false;
    if (type == QEvent::Polish && changesWithWheel(control)
        && control->focusPolicy() == Qt::WheelFocus)
        control->setFocusPolicy(Qt::StrongFocus);
    if (type == QEvent::Wheel && changesWithWheel(control) && !control->hasFocus()) {
        event.ignore();
        return true;
    }
    if (type == QEvent::KeyPress && isEnterInField(control, static_cast<QKeyEvent &>(event))
        && homeOf(*control) == canvas.window() && canvas.isVisible()) {
        // Once the field has had the key.
        QTimer::singleShot(0, &canvas, [&canvas] {
            canvas.activateWindow();
            canvas.setFocus();
        });
    }
    return false;
}

} // namespace

void addFieldHabits(QWidget &canvas)
{
    new EventFilter(qApp, &canvas, std::bind_front(takeFieldEvent, std::ref(canvas)));
}

} // namespace tw

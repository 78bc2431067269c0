#include "editor/dialogs/fixall.h"

#include "model/tr.h"

#include <QElapsedTimer>
#include <QProgressDialog>

namespace tw {

void fixAllProblems(QWidget *window, Workspace &workspace)
{
    QProgressDialog progress(Tr::tr("Fixing the problems…"), Tr::tr("Cancel"), 0, 0, window);
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(300);
    QElapsedTimer running;
    running.start();
    QUndoStack &history = workspace.document()->undoStack();
    BankDocument *bank = workspace.bank();
    const Slot shown = bank ? bank->focus().slot : Slot::First;
    bool hasBegun = false; // the list may be out of date, and an empty step would count as an edit
    const Problems fixed = workspace.document()->fixAll([&] {
        if (!std::exchange(hasBegun, true))
            history.beginMacro(Tr::tr("Fix All Problems"));
        if (running.hasExpired(progress.minimumDuration())) {
            progress.show();
            QCoreApplication::processEvents();
        }
        return !progress.wasCanceled();
    });
    if (hasBegun)
        history.endMacro();
    if (bank)
        bank->setSlot(shown);
    Q_EMIT workspace.message(
        Tr::tr("Fixed %n problem(s).", nullptr, static_cast<int>(fixed.size())));
}

} // namespace tw

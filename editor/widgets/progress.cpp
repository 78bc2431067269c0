#include "editor/widgets/progress.h"

#include "editor/widgets/controls.h"
#include "model/tr.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QSemaphore>
#include <QTimer>

namespace tw {
namespace {

bool isWaiting = false;

} // namespace

QThreadPool &waitedForPool()
{
    constexpr int mostThreads = 16;
    QThreadPool::globalInstance()->setMaxThreadCount(mostThreads);
    return *QThreadPool::globalInstance();
}

bool isWaitingForWork()
{
    return isWaiting;
}

void whenNotWaiting(QObject *owner, const std::function<void()> &action)
{
    constexpr int retryMilliseconds = 50;
    QTimer::singleShot(isWaiting ? retryMilliseconds : 0, owner, [owner, action] {
        if (isWaiting)
            whenNotWaiting(owner, action);
        else
            action();
    });
}

bool waitWithProgress(QWidget *parent, const QString &text, const QFuture<void> &future)
{
    // With the time that the dialog takes to appear, that is within a tenth of a second.
    constexpr int unnoticedMilliseconds = 60;
    const QScopedValueRollback waiting(isWaiting, true);
    QFutureWatcher<void> watcher;
    QEventLoop quiet;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &quiet, &QEventLoop::quit);
    QTimer::singleShot(unnoticedMilliseconds, &quiet, &QEventLoop::quit);
    watcher.setFuture(future);
    quiet.exec(QEventLoop::ExcludeUserInputEvents);
    if (future.isFinished())
        return true;

    QProgressDialog dialog({}, Tr::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle("Tilewright");
    dialog.setLabel(plainLabel(text));
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    dialog.exec();
    return future.isFinished() && !dialog.wasCanceled();
}

bool computeWithProgress(QWidget *parent, const QString &text, const std::function<void()> &work)
{
    constexpr int oneFrameMilliseconds = 16;
    QSemaphore ended;
    QFuture<void> future = QtConcurrent::run(&waitedForPool(), [&] {
        work();
        ended.release();
    });
    const bool isWanted =
        ended.tryAcquire(1, oneFrameMilliseconds) || waitWithProgress(parent, text, future);
    while (!isWanted && !future.isFinished())
        waitWithProgress(parent, Tr::tr("Stopping…"), future);
    future.waitForFinished();
    return isWanted;
}

Status writeWithProgress(QWidget *parent, const QString &text,
                         const std::function<Status(const StepGate &)> &write)
{
    std::atomic<bool> isWanted = true;
    Status status = Done{};
    QFuture<void> future = QtConcurrent::run(
        &waitedForPool(), [&] { status = write([&] { return isWanted.load(); }); });
    isWanted = waitWithProgress(parent, text, future);
    while (!future.isFinished())
        waitWithProgress(parent, Tr::tr("Putting the files back…"), future);
    future.waitForFinished();
    return status;
}

} // namespace tw

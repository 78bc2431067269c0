#include "editor/widgets/progress.h"

#include "editor/widgets/progresssheet.h"
#include "model/base/tr.h"

#include <QEventLoop>
#include <QFutureWatcher>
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
    constexpr int unnoticedMilliseconds = 60;
    // Keys that are typed ahead during a short wait are kept for afterwards. Nobody gets to Cancel
    // sooner.
    constexpr int typeAheadMilliseconds = 400;
    const QScopedValueRollback waiting(isWaiting, true);
    QFutureWatcher<void> watcher;
    QEventLoop loop;
    QTimer stage;
    stage.setTimerType(Qt::PreciseTimer);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QObject::connect(&stage, &QTimer::timeout, &loop, &QEventLoop::quit);
    watcher.setFuture(future);
    const auto endsWithin = [&](int milliseconds) {
        stage.start(milliseconds);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        stage.stop();
        return future.isFinished();
    };
    if (endsWithin(unnoticedMilliseconds))
        return true;
    const ProgressSheet sheet(parent, text);
    bool isCancelled = false;
    QObject::connect(&sheet, &ProgressSheet::cancelled, &loop, [&] {
        isCancelled = true;
        loop.quit();
    });
    if (!endsWithin(typeAheadMilliseconds) && !isCancelled)
        loop.exec();
    return future.isFinished() && !isCancelled;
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

#include "editor/widgets/progress.h"

#include "editor/widgets/progresssheet.h"
#include "model/base/tr.h"

#include <QEventLoop>
#include <QSemaphore>
#include <QTimer>

namespace tw {
namespace {

bool awaitBehindSheet(QWidget *parent, const QString &text, const Progress *progress,
                      const QFuture<void> &future)
{
    constexpr int unnoticedMilliseconds = 60;
    // Keys that are typed ahead during a short wait are kept for afterwards. Nobody gets to Cancel
    // sooner.
    constexpr int typeAheadMilliseconds = 400;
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
    const ProgressSheet sheet(parent, text, progress);
    bool isCancelled = false;
    QObject::connect(&sheet, &ProgressSheet::cancelled, &loop, [&] {
        isCancelled = true;
        loop.quit();
    });
    if (!endsWithin(typeAheadMilliseconds) && !isCancelled)
        loop.exec();
    return future.isFinished() && !isCancelled;
}

/// Handles no events at first, for as long as `blocking`. After Cancel, `work` finds its gate
/// closed, and the bar says `stopping` until it has ended.
bool runToItsEnd(QWidget *parent, const QString &text, const QString &stopping,
                 std::chrono::milliseconds blocking,
                 const std::function<void(const StepGate &)> &work)
{
    std::atomic<bool> isWanted = true;
    QSemaphore ended;
    Job job(Job::Priority::Normal);
    job.start(
        [&] {
            work([&] { return isWanted.load(); });
            ended.release();
            return Done{};
        },
        [](Done) {});
    isWanted = ended.tryAcquire(1, static_cast<int>(blocking.count()))
               || waitWithProgress(parent, text, job);
    while (!isWanted && job.isRunning())
        waitWithProgress(parent, stopping, job);
    job.waitForEnd();
    return isWanted;
}

} // namespace

bool waitWithProgress(QWidget *parent, const QString &text, Job &job, const Progress *progress)
{
    return job.waitForResult(std::bind_front(awaitBehindSheet, parent, text, progress));
}

bool computeWithProgress(QWidget *parent, const QString &text, const std::function<void()> &work)
{
    constexpr std::chrono::milliseconds oneFrame(16);
    return runToItsEnd(parent, text, Tr::tr("Stopping…"), oneFrame,
                       [&](const StepGate &) { work(); });
}

Status writeWithProgress(QWidget *parent, const QString &text,
                         const std::function<Status(const StepGate &)> &write)
{
    Status status = Done{};
    runToItsEnd(parent, text, Tr::tr("Putting the files back…"), {},
                [&](const StepGate &gate) { status = write(gate); });
    return status;
}

} // namespace tw

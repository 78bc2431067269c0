#include "editor/jobs/job.h"

#include "io/platform/process.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>
#include <QtConcurrentRun>

namespace tw {
namespace {

bool isWaiting = false;

/// A thread that has lowered its priority may not raise it again, so each priority has its own.
QThreadPool *poolFor(Job::Priority priority)
{
    // Roomy, so that nothing queues behind a long solve, or behind cancelled work that runs on.
    constexpr int mostThreads = 16;
    static QThreadPool *const low = [] {
        // Scaling a picture uses the global pool, which the application deletes before its
        // children.
        qAddPostRoutine([] { poolFor(Job::Priority::Low)->waitForDone(); });
        return new QThreadPool(QCoreApplication::instance());
    }();
    QThreadPool *pool = priority == Job::Priority::Low ? low : QThreadPool::globalInstance();
    pool->setMaxThreadCount(mostThreads);
    return pool;
}

} // namespace

Job::Job(Priority priority) : m_priority(priority)
{
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] {
        if (isWaiting)
            whenNotWaiting(&m_watcher, [this] { advance(); });
        else
            advance();
    });
}

void Job::cancel()
{
    m_stop.request_stop();
    m_nextWork = nullptr;
    m_take = nullptr;
}

/// Once the thread is free, gives it the next work, or else hands back its result.
void Job::advance()
{
    if (!m_watcher.future().isFinished() || !isRunning())
        return;
    if (!m_nextWork) {
        std::exchange(m_take, nullptr)();
        return;
    }
    m_stop = {};
    m_watcher.setFuture(QtConcurrent::run(
        poolFor(m_priority), [work = std::exchange(m_nextWork, nullptr), stop = m_stop.get_token(),
                              priority = m_priority, home = QThread::currentThread()] {
            // Whoever blocks for work that has not begun is given it to run.
            if (priority == Priority::Low && QThread::currentThread() != home)
                sys::lowerThreadPriority();
            work(stop);
        }));
}

bool Job::waitForResult(const std::function<bool(const QFuture<void> &)> &awaitEnd)
{
    for (; isRunning(); advance()) {
        const QScopedValueRollback waiting(isWaiting, true);
        if (!awaitEnd(m_watcher.future()))
            return false;
    }
    return true;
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

} // namespace tw

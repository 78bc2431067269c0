#include "editor/workspace/background.h"

#include <QCoreApplication>
#include <QThread>

#include <sys/resource.h>

namespace tw {

QThreadPool &backgroundPool()
{
    static QThreadPool *const pool = [] {
        // Each kind of work has one job at a time, and none should queue behind a long solve.
        constexpr int mostThreads = 16;
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(mostThreads);
        return made;
    }();
    return *pool;
}

void giveWayToTheWindow()
{
    // Whoever waits for a job that has not begun is given it to run.
    if (QThread::currentThread() == backgroundPool().thread())
        return;
    // On Linux this is the thread's own niceness. Of Qt's priorities only the idle one has any
    // effect there, and on a busy machine that never runs.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
}

} // namespace tw

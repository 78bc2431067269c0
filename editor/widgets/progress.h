#pragma once

#include "io/disk/writer.h"

#include <QFuture>
#include <QtConcurrentRun>

#include <optional>
#include <stop_token>

class QWidget;

namespace tw {

/// Roomy, so that cancelled work which is still running holds up no other.
QThreadPool &waitedForPool();

/// Waits with the window alive, showing progress and Cancel if it takes long. False if that was
/// cancelled.
bool waitWithProgress(QWidget *parent, const QString &text, const QFuture<void> &future);

/// Runs a write to the disk in the same way. Cancel closes its gate, so that it undoes what it has
/// done, and this still waits for its end: `write` may use what the caller has.
Status writeWithProgress(QWidget *parent, const QString &text,
                         const std::function<Status(const StepGate &)> &write);

/// Runs `work`, which may use what the caller has, in the same way. It cannot be broken off, so
/// this waits for its end, and says whether its result is still wanted.
bool computeWithProgress(QWidget *parent, const QString &text, const std::function<void()> &work);

/// Whether the window is in such a wait, during which its document must stay as it is.
bool isWaitingForWork();
/// Runs `action` from the event loop, once there is no such wait, unless `owner` has gone by then.
void whenNotWaiting(QObject *owner, const std::function<void()> &action);

/// Runs `work(stop_token)` on another thread. After Cancel the work is left to end by itself, so it
/// must own all that it uses.
template<typename Work>
auto runWithProgress(QWidget *parent, const QString &text, Work work)
{
    using Yield = std::invoke_result_t<Work, std::stop_token>;
    const auto result = std::make_shared<std::optional<Yield>>();
    std::stop_source stop;
    const QFuture<void> future =
        QtConcurrent::run(&waitedForPool(), [result, work = std::move(work),
                                             token = stop.get_token()] { *result = work(token); });
    if (waitWithProgress(parent, text, future))
        return std::move(*result);
    stop.request_stop();
    return std::optional<Yield>();
}

} // namespace tw

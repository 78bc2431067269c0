#pragma once

#include "model/base/assume.h"

#include <QFutureWatcher>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace tw {

/// Calls `work`, with the stop token if it takes one.
template<typename Work>
auto callStoppably(const Work &work, const std::stop_token &stop)
{
    if constexpr (std::is_invocable_v<const Work &, std::stop_token>)
        return work(stop);
    else
        return work();
}

template<typename Work>
using YieldOf = decltype(callStoppably(std::declval<Work>(), {}));

/// One kind of work on another thread, one piece at a time. Only the result of the piece that was
/// started last is handed back. The work may outlive the Job, so it must own all that it uses.
class Job final
{
public:
    /// Low leaves the window its frames. Normal is for work that the user is waiting to see.
    enum class Priority : std::uint8_t { Low, Normal };

    explicit Job(Priority priority = Priority::Low);
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Cancels earlier work, and runs `work` once that has ended. `take` gets the result on this
    /// thread, and never during a wait for other work, so it may change the document.
    template<typename Work, typename Take>
    void start(Work work, Take take)
    {
        const auto result = std::make_shared<std::optional<YieldOf<Work>>>();
        cancel();
        m_nextWork = [result, work = std::move(work)](const std::stop_token &stop) {
            *result = callStoppably(work, stop);
        };
        m_take = [result, take = std::move(take)] {
            if (assume(*result))
                take(std::move(**result));
        };
        advance();
    }

    /// Asks the work to stop, and drops its result.
    void cancel();
    /// Whether a result is still to come.
    bool isRunning() const { return m_take != nullptr; }

    /// Has `awaitEnd` wait for each piece until the result has been taken. False if that gives up,
    /// which leaves the work running. The document must stay as it is meanwhile.
    bool waitForResult(const std::function<bool(const QFuture<void> &)> &awaitEnd);
    /// Blocks until no thread is at its work, even if that was cancelled.
    void waitForEnd() const { m_watcher.future().waitForFinished(); }

private:
    void advance();

    Priority m_priority;
    QFutureWatcher<void> m_watcher;
    std::stop_source m_stop;
    std::function<void(const std::stop_token &)> m_nextWork;
    std::function<void()> m_take;
};

/// Whether the window is waiting for a Job's result, during which its document must stay as it is.
bool isWaitingForWork();
/// Runs `action` from the event loop, once there is no such wait, unless `owner` has gone by then.
void whenNotWaiting(QObject *owner, const std::function<void()> &action);

} // namespace tw

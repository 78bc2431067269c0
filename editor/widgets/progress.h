#pragma once

#include "editor/jobs/job.h"
#include "editor/widgets/controls.h"
#include "io/disk/writer.h"
#include "model/base/progress.h"

/// Waiting with the window alive. If it takes long, a busy bar and Cancel lie over `parent`.
namespace tw {

/// Waits until the job's result has been taken. False after Cancel, which leaves it running.
bool waitWithProgress(QWidget *parent, const QString &text, Job &job,
                      const Progress *progress = nullptr);

/// Runs `work` as a Job. Cancel gives nothing at once, and leaves the work to end by itself.
template<typename Work>
std::optional<YieldOf<Work>> runWithProgress(QWidget *parent, const QString &text, Work work,
                                             const Progress *progress = nullptr)
{
    std::optional<YieldOf<Work>> result;
    Job job(Job::Priority::Normal);
    job.start(std::move(work), [&](YieldOf<Work> made) { result = std::move(made); });
    waitWithProgress(parent, text, job, progress);
    return result;
}

/// Runs work that gives a `Result`, and shows its error under `whatFailed`. Nothing after that or
/// after Cancel.
template<typename Work>
auto tryWithProgress(QWidget *parent, const QString &text, const QString &whatFailed, Work work)
{
    std::optional<YieldOf<Work>> result = runWithProgress(parent, text, std::move(work));
    if (result && !*result)
        showError(parent, whatFailed, result->error());
    return result && *result ? std::optional(std::move(**result)) : std::nullopt;
}

/// For work that uses what the caller has, so even Cancel waits for its end. False after Cancel.
bool computeWithProgress(QWidget *parent, const QString &text, const std::function<void()> &work);

/// Computes a value. Nothing after Cancel.
template<typename Work>
    requires(!std::is_void_v<std::invoke_result_t<Work>>)
auto computeWithProgress(QWidget *parent, const QString &text, const Work &work)
{
    std::optional<std::invoke_result_t<Work>> result;
    if (!computeWithProgress(parent, text, std::function<void()>([&] { result = work(); })))
        result.reset();
    return result;
}

/// Computes a write to the disk. Cancel closes its gate, so that it undoes what it has done.
Status writeWithProgress(QWidget *parent, const QString &text,
                         const std::function<Status(const StepGate &)> &write);

} // namespace tw

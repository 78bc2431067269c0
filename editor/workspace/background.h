#pragma once

#include <QtConcurrentRun>

namespace tw {

/// The threads of all work that nobody is waiting for: checks, the solver, thumbnails, autosave.
QThreadPool &backgroundPool();
void giveWayToTheWindow();

/// Runs `work` there, at a priority that leaves the window its frames.
template<typename Work>
auto runInBackground(Work work)
{
    return QtConcurrent::run(&backgroundPool(), [work = std::move(work)] {
        giveWayToTheWindow();
        return work();
    });
}

} // namespace tw

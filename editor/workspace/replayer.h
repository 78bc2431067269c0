#pragma once

#include "editor/jobs/job.h"
#include "editor/workspace/workspace.h"
#include "model/bot/wins.h"

namespace tw {

/// Plays the recorded wins of every level again after it has changed, in the background.
class Replayer final : public QObject
{
    Q_OBJECT

public:
    explicit Replayer(Workspace &workspace);

    /// One for each of its wins. Empty until those of its present state are in.
    std::vector<WinResult> resultsOf(const LevelRef &level) const;
    bool isRunning() const { return m_job.isRunning(); }

    /// Keeps a win that took `time`, unless its winner is known to have one that is as quick.
    void offer(const LevelRef &level, const RecordedWin &win, Seconds time) const;

Q_SIGNALS:
    void replayed();

private:
    struct Replayed
    {
        Revision revision{};
        std::vector<RecordedWin> wins;
        std::vector<WinResult> results;
        /// Wins of undone edits that pass, for winners who have no other that does.
        std::vector<RecordedWin> revived;
    };
    using Results = std::map<LevelId, Replayed>;

    static Replayed replay(const LevelRef &level, const std::vector<RecordedWin> &undone);
    void start();
    void take(Results results);

    Workspace &m_workspace;
    Results m_results;
    Job m_job;
};

} // namespace tw

#pragma once

#include "editor/jobs/job.h"
#include "editor/workspace/workspace.h"
#include "model/solve/solved.h"

#include <QTimer>

namespace tw {

/// The tiles' roles do not tell where a script lets the player go.
bool canShowReach(const Game &game);

/// Solves the level being edited after each change, and then the rest of its page, on a thread that
/// gives way to the window.
class Solver final : public QObject
{
    Q_OBJECT

public:
    explicit Solver(Workspace &workspace);

    /// Null until that state has been solved.
    const Solved *find(Revision revision) const;
    /// Makes it go on through the whole bank, and not stop at the end of the page.
    void setSolvesAll(bool solvesAll);

Q_SIGNALS:
    void solved();

private:
    const LevelRef *nextLevel() const;
    void reconsider();
    void start();
    void take(Solved result);

    Workspace &m_workspace;
    std::map<Revision, Solved> m_results;
    QTimer m_pause;
    Job m_job;
    Revision m_solving{};
    bool m_solvesAll = false;
};

} // namespace tw

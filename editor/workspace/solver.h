#pragma once

#include "editor/jobs/job.h"
#include "editor/workspace/workspace.h"
#include "model/solve/solving.h"

#include <QTimer>

namespace tw {

struct Solved
{
    Solution solution;
    std::optional<Route> route;
    std::optional<CellSet> reach;
};

/// The tiles' roles do not tell where a script lets the player go.
bool canShowReach(const Game &game);
/// "31 moves", or "≤24 s" where a shorter win may exist; empty without a route.
QString lengthOf(const Solved &solved);
/// "Winnable in at most 24.1 s; 0.29 s for the tightest turn", or why not.
QString summaryOf(const Solved &solved);
/// The tightest, unless it is a first turn that the countdown gives more time than the whole run.
std::optional<RouteTurn> notableTurn(const Route &route);
QString secondsText(Seconds time);

/// Solves the level being edited after each change, and then the rest of its page, on a thread that
/// gives way to the window.
class Solver final : public QObject
{
    Q_OBJECT

public:
    explicit Solver(Workspace &workspace);

    /// Null until that state has been solved.
    const Solved *find(Revision revision) const;
    /// An `unwinnable` error for each level that is proved so, and the errors that scripts have
    /// raised.
    Problems problems() const;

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
};

} // namespace tw

#pragma once

#include "editor/document/allproblems.h"
#include "editor/jobs/job.h"
#include "editor/workspace/replayer.h"
#include "editor/workspace/solver.h"

namespace tw {

/// Checks the document in the background after every edit.
class Checker final : public QObject
{
    Q_OBJECT

public:
    explicit Checker(Workspace &workspace);

    /// The latest, which may be an edit behind.
    const Report &report() const { return m_report; }
    /// Those of the report's problems that are about one slot.
    std::span<const Problem *const> problemsIn(Slot slot) const;
    const Solver &solver() const { return m_solver; }
    Solver &solver() { return m_solver; }
    const Replayer &replayer() const { return m_replayer; }
    /// The best that is known for a level: of the solver's route and the recorded wins that pass.
    std::optional<WinResult> parOf(const LevelRef &level) const;
    bool isCurrent() const { return !m_job.isRunning(); }
    /// Whether any check of this document has ended.
    bool hasReported() const { return m_hasReported; }
    /// Applies a listed problem's fix, if the document still has that problem.
    void fix(const Problem &problem);
    /// Applies every fix that helps, as one undo step.
    void fixAll();
    /// Hides a listed warning, and keeps the reason in the notes of the levels that it is about.
    void accept(const Problem &warning, const QString &reason);
    /// Lists an error that the game's script has raised in play, until the script changes.
    void noteFault(const Error &fault);

Q_SIGNALS:
    void reportChanged();
    /// The user wants to see where it is.
    void problemChosen(const tw::Problem &problem);

private:
    void start();
    void publish();
    void joinUnreachableLevels();

    Workspace &m_workspace;
    Job m_job;
    Solver m_solver;
    Replayer m_replayer;
    Report m_checked;
    Report m_report; ///< With what playing has shown.
    std::map<Slot, std::vector<const Problem *>> m_bySlot;
    std::vector<Slot> m_unreachable; ///< The levels that the report has one warning for.
    std::vector<Error> m_faults;
    bool m_hasReported = false;
};

} // namespace tw

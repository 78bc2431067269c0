#include "editor/workspace/checker.h"

#include "editor/widgets/progress.h"
#include "model/base/tr.h"

#include <QApplication>

namespace tw {

Checker::Checker(Workspace &workspace)
    : m_workspace(workspace), m_solver(workspace), m_replayer(workspace)
{
    connect(&m_replayer, &Replayer::replayed, this, &Checker::publish);
    connect(&workspace, &Workspace::edited, this, &Checker::start);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        m_checked = {};
        m_faults.clear();
        m_hasReported = false;
        publish();
    });
    connect(&workspace, &Workspace::gameChanged, this, [this] { m_faults.clear(); });
    connect(&m_solver, &Solver::solved, this, &Checker::publish);
}

void Checker::start()
{
    m_job.cancel(); // the levels that it has been through stay in its cache
    if (!m_workspace.document())
        return;
    m_job.start(m_workspace.document()->checker(), [this](Report report) {
        m_checked = std::move(report);
        m_hasReported = true;
        publish();
    });
}

void Checker::publish()
{
    const auto playedOf = [this](Slot, const LevelRef &level) {
        const Solved *solved = m_solver.find(level.revision());
        return Played{solved ? &solved->solution : nullptr, m_replayer.resultsOf(level)};
    };
    const BankDocument *document = m_workspace.bank();
    m_report = document ? allProblems(*document, m_checked, playedOf, m_faults) : m_checked;
    Q_EMIT reportChanged();
}

std::optional<WinResult> Checker::parOf(const LevelRef &level) const
{
    std::vector<WinResult> wins = m_replayer.resultsOf(level);
    std::erase_if(wins, [](const WinResult &win) { return !win.passes; });
    if (const Solved *solved = m_solver.find(level.revision()); solved && solved->route)
        wins.push_back({Winner::Solver, true, static_cast<int>(solved->solution.moves.size()),
                        solved->route->totalTime()});
    return wins.empty() ? std::nullopt
                        : std::optional(std::ranges::min(wins, {}, &WinResult::time));
}

void Checker::noteFault(const Error &fault)
{
    m_faults.push_back(fault);
    publish();
}

void Checker::fixAll()
{
    const std::optional<Document::Repair> repair =
        runWithProgress(QApplication::activeWindow(), Tr::tr("Fixing the problems…"),
                        m_workspace.document()->repairer(Discarding::Refused));
    if (!repair)
        return;
    if (repair->fixed.empty()) {
        Q_EMIT m_workspace.message(
            Tr::tr("Nothing was fixed. A fix that throws text away is chosen "
                   "in Problems, one at a time."));
        return;
    }
    repair->apply();
    Q_EMIT m_workspace.message(
        Tr::tr("Fixed %n problem(s).", nullptr, static_cast<int>(repair->fixed.size())));
}

void Checker::fix(const Problem &problem)
{
    Document &document = *m_workspace.document();
    const Problems present =
        isCurrent() ? m_report.problems
                    : runWithProgress(QApplication::activeWindow(), Tr::tr("Checking the levels…"),
                                      document.checker())
                          .value_or(Report())
                          .problems;
    const auto found = std::ranges::find_if(present, [&](const Problem &other) {
        return other.message == problem.message && other.file == problem.file
               && other.slot == problem.slot && other.at == problem.at
               && other.line == problem.line;
    });
    if (found == present.end() || !found->fix)
        return;
    const auto *edit = std::get_if<LevelEdit>(&found->fix->edit);
    if (!edit || !found->slot) {
        document.applyFix(*found);
        return;
    }
    m_workspace.goTo(*found->slot);
    if (m_workspace.bank()->focus().slot == found->slot)
        m_workspace.edit(found->fix->label, [edit](Level &level) { applyLevelFix(*edit, level); });
}

} // namespace tw

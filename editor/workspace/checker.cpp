#include "editor/workspace/checker.h"

#include "editor/document/bankcheck.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"
#include "model/check/accepting.h"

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
    joinUnreachableLevels();
    m_bySlot.clear();
    for (const Problem &problem : m_report.problems) {
        if (problem.slot)
            m_bySlot[*problem.slot].push_back(&problem);
    }
    Q_EMIT reportChanged();
}

/// Nothing is wrong with those levels themselves, so one warning goes to the level in their way.
void Checker::joinUnreachableLevels()
{
    Problems &problems = m_report.problems;
    m_unreachable.clear();
    const Problem *deadEnd = nullptr;
    for (const Problems *list : {&problems, &m_report.accepted}) {
        for (const Problem &problem : *list) {
            if (problem.code == unreachableCode && !problem.acceptedBecause)
                m_unreachable.push_back(*problem.slot);
            else if (isDeadEnd(problem) && (!deadEnd || problem.slot < deadEnd->slot))
                deadEnd = &problem;
        }
    }
    if (m_unreachable.empty() || !deadEnd)
        return;
    Problem joined{.code = unreachableCode,
                   .severity = Severity::Warning,
                   .message = Tr::tr("Players cannot reach %n later level(s), because this one "
                                     "cannot be won.",
                                     nullptr, static_cast<int>(m_unreachable.size())),
                   .file = deadEnd->file,
                   .slot = deadEnd->slot};
    std::erase_if(problems, [](const Problem &problem) { return problem.code == unreachableCode; });
    problems.push_back(std::move(joined));
}

std::span<const Problem *const> Checker::problemsIn(Slot slot) const
{
    const auto found = m_bySlot.find(slot);
    return found == m_bySlot.end() ? std::span<const Problem *const>() : found->second;
}

void Checker::accept(const Problem &warning, const QString &reason)
{
    BankDocument &document = *m_workspace.bank();
    const std::optional<Slot> own = slotAccepting(document.bank(), warning);
    if (!own)
        return;
    std::map<Slot, Notes> next;
    for (const Slot slot : warning.code == unreachableCode ? m_unreachable : std::vector{*own}) {
        if (const LevelRef *level = document.bank().find(slot))
            (next[slot] = level->notes()).accepted.push_back({warning.code, warning.at, reason});
    }
    if (next.empty())
        return;
    const QString text =
        next.size() == 1
            ? Tr::tr("The warning is hidden. The Inspector lists it under the notes of %1.")
                  .arg(slotName(next.begin()->first))
            : Tr::tr("The warning is hidden. The Inspector lists it under each level's notes.");
    document.editNotes(Tr::tr("Accept Warning"), std::move(next));
    Q_EMIT m_workspace.message(text);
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
    const QUndoStack &history = m_workspace.document()->undoStack();
    const int stepsBefore = history.index();
    repair->apply();
    // A locked layer refuses the repair, and has said so.
    if (history.index() != stepsBefore)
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

#include "editor/results/problemlist.h"

#include "editor/widgets/controls.h"
#include "model/base/assume.h"
#include "model/base/tr.h"
#include "model/check/accepting.h"

#include <QScopedValueRollback>

namespace tw {

ProblemList::ProblemList(const WindowContext &context) : m_context(context)
{
    connect(&context.checker, &Checker::reportChanged, this, &ProblemList::refill);
    connect(&context.workspace, &Workspace::edited, this, [this] { m_firstSlot = focusedSlot(); });
    connect(&context.workspace, &Workspace::changed, this, [this] {
        if (std::exchange(m_seenSlot, focusedSlot()) == focusedSlot() || m_isGoing)
            return;
        m_firstSlot = m_seenSlot;
        m_current = -1;
        refill();
    });
}

std::optional<Slot> ProblemList::focusedSlot() const
{
    const BankDocument *document = m_context.workspace.bank();
    return document ? std::optional(document->focus().slot) : std::nullopt;
}

void ProblemList::refill()
{
    constexpr std::size_t mostRows = 500;
    const Report &report = m_context.checker.report();
    Problems unreadable;
    for (const Error &error : report.unreadable)
        unreadable.push_back({.code = unreadableCode, .message = error.text(), .file = error.file});
    std::vector<const Problem *> all;
    for (const Problems *list : {&std::as_const(unreadable), &report.problems}) {
        for (const Problem &problem : *list)
            all.push_back(&problem);
    }
    std::ranges::stable_sort(all, {}, [this](const Problem *problem) {
        return std::pair(problem->slot && problem->slot != m_firstSlot,
                         problem->severity != Severity::Error);
    });
    m_errors = static_cast<int>(std::ranges::count(all, Severity::Error, &Problem::severity));
    m_warnings = static_cast<int>(all.size()) - m_errors;
    all.resize(std::min(all.size(), mostRows));

    if (m_current >= 0) {
        const Problem &was = m_problems[m_current];
        const auto same = std::ranges::find_if(all, [&was](const Problem *problem) {
            return problem->message == was.message && problem->slot == was.slot
                   && problem->at == was.at && problem->line == was.line;
        });
        m_current = same == all.end() ? -1 : static_cast<int>(same - all.begin());
    }
    m_problems.clear();
    for (const Problem *problem : all)
        m_problems.push_back(*problem);
    Q_EMIT changed();
}

QString ProblemList::placeOf(const Problem &problem) const
{
    const BankDocument *document = m_context.workspace.bank();
    QStringList parts;
    if (problem.slot && document && document->bank().levels.size() > 1)
        parts.append(document->headingOf(*problem.slot));
    if (problem.at)
        parts.append(QString("%1, %2").arg(problem.at->x).arg(problem.at->y));
    else if (problem.line)
        parts.append(fileNameOf(problem.file) + u':' + QString::number(*problem.line));
    else if (!problem.slot)
        parts.append(fileNameOf(problem.file));
    return parts.size() == 2 ? Tr::tr("%1: %2").arg(parts[0], parts[1]) : parts.value(0);
}

QString ProblemList::fixText(const Problem &problem)
{
    if (problem.code == winFailsCode)
        return Tr::tr("Record Again");
    if (!problem.fix)
        return {};
    return problem.fix->discards.isEmpty() ? Tr::tr("Fix") : Tr::tr("Fix…");
}

bool ProblemList::canAccept(const Problem &problem) const
{
    const BankDocument *document = m_context.workspace.bank();
    return document && slotAccepting(document->bank(), problem);
}

const Problem *ProblemList::currentOrFirst(const std::function<bool(const Problem &)> &suits) const
{
    if (m_current >= 0 && suits(m_problems[m_current]))
        return &m_problems[m_current];
    const auto first = std::ranges::find_if(m_problems, suits);
    return first == m_problems.end() ? nullptr : &*first;
}

const Problem *ProblemList::fixable() const
{
    return currentOrFirst(
        [](const Problem &problem) { return problem.fix || problem.code == winFailsCode; });
}

const Problem *ProblemList::acceptable() const
{
    return currentOrFirst(std::bind_front(&ProblemList::canAccept, this));
}

bool ProblemList::canFixAll() const
{
    return std::ranges::any_of(m_context.checker.report().problems,
                               [](const Problem &problem) { return problem.fix.has_value(); });
}

// NOLINTBEGIN(performance-unnecessary-value-param): the caller's is a row of the list

void ProblemList::goTo(Problem problem)
{
    const QScopedValueRollback going(m_isGoing, true);
    m_context.test.stop();
    Q_EMIT m_context.checker.problemChosen(problem);
}

void ProblemList::fix(Problem problem)
{
    if (problem.code == winFailsCode) {
        runOnLevel(m_context, *problem.slot, "test.recordWin");
        return;
    }
    if (!assume(problem.fix))
        return;
    m_context.test.stop();
    const Fix &offered = *problem.fix;
    if (offered.discards.isEmpty()
        || confirm(m_context.window, Tr::tr("This fix throws away %1.").arg(offered.discards),
                   problem.message + "\n\n" + Tr::tr("Undo brings it back."), offered.label))
        m_context.checker.fix(problem);
}

void ProblemList::accept(Problem problem)
{
    m_context.test.stop();
    const std::optional<QString> reason =
        askForLine(m_context.window, Tr::tr("Accept Warning"),
                   problem.message + "\n\n" + Tr::tr("Why is this as it should be?"));
    if (reason && canAccept(problem))
        m_context.checker.accept(problem, *reason);
}

// NOLINTEND(performance-unnecessary-value-param)

void ProblemList::goToNext()
{
    if (m_problems.empty())
        return;
    m_current = (m_current + 1) % static_cast<int>(m_problems.size());
    Q_EMIT changed();
    goTo(m_problems[m_current]);
}

void runOnLevel(const WindowContext &context, Slot slot, const QString &command)
{
    context.test.stop();
    context.workspace.setStage(Stage::Level);
    context.workspace.goTo(slot);
    context.actions.refresh();
    if (!command.isEmpty() && context.workspace.bank()->focus().slot == slot)
        context.actions[command]->trigger();
}

} // namespace tw

#include "editor/results/headlines.h"

#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// The message, and then its beginnings that are whole statements, the longest first.
QStringList statementsOf(const QString &message)
{
    static const QRegularExpression end(R"(\h?[:;]\s|\.\s(?=\p{Lu}))");
    constexpr int shortest = 16;
    QStringList statements;
    for (const QRegularExpressionMatch &match : end.globalMatch(message)) {
        if (match.capturedStart() >= shortest)
            statements.prepend(message.left(match.capturedStart()) + u'.');
    }
    statements.prepend(message);
    return statements;
}

} // namespace

Headline::Content firstProblemLine(const WindowContext &context, ProblemList &problems,
                                   const std::function<void()> &showList)
{
    if (!context.checker.hasReported())
        return {.wordings = {Tr::tr("Checking the levels…")}};
    if (problems.shown().empty())
        return {.icon = "winnable", .wordings = {Tr::tr("No problems")}};
    const Problem &first = problems.shown().front();
    const bool isError = first.severity == Severity::Error;
    const BankDocument *document = context.workspace.bank();
    const QString level = document && first.slot && first.slot != document->focus().slot
                              ? document->headingOf(*first.slot)
                              : QString();
    QStringList wordings = statementsOf(first.message);
    wordings.append(isError ? Tr::tr("An error. Click to read it.")
                            : Tr::tr("A warning. Click to read it."));
    for (QString &each : wordings)
        each = level.isEmpty() ? each : Tr::tr("%1: %2").arg(level, each);
    wordings.append(isError ? Tr::tr("%n error(s)", nullptr, problems.errors())
                            : Tr::tr("%n warning(s)", nullptr, problems.warnings()));
    return {.icon = isError ? "error" : "warning",
            .wordings = wordings,
            .onClick =
                [&problems, showList] {
                    showList();
                    problems.setCurrent(-1);
                    problems.goToNext();
                },
            .link = ProblemList::fixText(first),
            .linkTip = first.fix ? first.fix->label : QString(),
            .onLink = [&problems, first] { problems.fix(first); }};
}

Headline::Content problemTotalsLine(const WindowContext &context, const ProblemList &problems)
{
    QStringList counts;
    if (problems.errors() > 0)
        counts.append(Tr::tr("%n error(s)", nullptr, problems.errors()));
    if (problems.warnings() > 0)
        counts.append(Tr::tr("%n warning(s)", nullptr, problems.warnings()));
    QAction *fixAll = context.actions["edit.fixAll"];
    return {.icon = problems.errors() > 0 ? "error" : "warning",
            .wordings = {counts.join(", ")},
            .link = problems.canFixAll() ? Tr::tr("Fix All") : QString(),
            .linkTip = fixAll->toolTip(),
            .onLink = [&context, fixAll] {
                context.test.stop();
                context.actions.refresh();
                fixAll->trigger();
            }};
}

Headline::Content testsLine(TestRun &run)
{
    using enum TestRun::Grade;
    const auto all = static_cast<int>(run.tests().size());
    if (run.isRunning()) {
        return {.wordings = {Tr::tr("Tested %1 of %2").arg(run.done()).arg(all)},
                .link = Tr::tr("Cancel"),
                .onLink = [&run] { run.cancel(); },
                .progress = std::pair(run.done(), all)};
    }
    return {.icon = run.count(Failed) > 0                 ? "error"
                    : all > 0 && run.count(Passed) == all ? "winnable"
                                                          : "",
            .wordings = {run.totals()}};
}

} // namespace tw

#include "editor/document/allproblems.h"

#include "editor/document/bankcheck.h"

namespace tw {

namespace {

/// Gives the problem its whole path: the script's, or else that of the level in its slot.
Problem located(Problem problem, const BankDocument &document)
{
    const Format *format = document.format();
    const Location &location = document.location();
    if (problem.code == QLatin1StringView(rulesCode))
        problem.file = joinPath(document.scriptFolder(), problem.file);
    else if (format && problem.slot)
        problem.file =
            joinPath(location.folder, format->pathOf(document.bank(), *problem.slot, {}, location));
    problem.sharesFile = format && format->info().packsLevels;
    return problem;
}

} // namespace

Problems problemsShownBy(const Played &played)
{
    Problems problems;
    if (const Solution *solution = played.solution) {
        if (solution->fault && !solution->fault->file.isEmpty())
            problems.push_back(rulesProblem(*solution->fault));
        else if (const std::optional<Problem> proved = unwinnableProblem(*solution))
            problems.push_back(*proved);
    }
    for (const WinResult &win : played.wins) {
        if (!win.passes)
            problems.push_back({.code = winFailsCode, .message = win.reason, .at = win.at});
    }
    if (played.fault)
        problems.push_back(rulesProblem(*played.fault));
    return problems;
}

std::vector<Slot> slotsWorthSolving(const Bank &bank, const Report &checked)
{
    std::set<Slot> passedOver{Slot::Menu};
    for (const Problem &problem : checked.problems) {
        if (problem.rulesOutWinning && problem.slot)
            passedOver.insert(*problem.slot);
    }
    std::vector<Slot> worth = bank.filledSlots();
    std::erase_if(worth, [&](Slot slot) { return passedOver.contains(slot); });
    return worth;
}

Report allProblems(const BankDocument &document, Report checked,
                   const std::function<Played(Slot, const LevelRef &)> &playedOf,
                   const std::vector<Error> &faults)
{
    const std::vector<Slot> worthSolving = slotsWorthSolving(document.bank(), checked);
    for (const auto &[slot, level] : document.bank().levels) {
        Played played = slot == Slot::Menu ? Played() : playedOf(slot, level);
        if (played.solution && !std::ranges::binary_search(worthSolving, slot))
            played.solution = nullptr;
        for (Problem &problem : problemsShownBy(played)) {
            problem.slot = slot;
            addOnce(checked.problems, located(std::move(problem), document));
        }
    }
    addUnreachableLevels(document.bank(), document.format(), document.location(), checked);
    for (const Error &fault : faults)
        addOnce(checked.problems, located(rulesProblem(fault), document));
    return checked;
}

} // namespace tw

#include "editor/workspace/standing.h"

#include "model/base/tr.h"

namespace tw {
namespace {

/// The gravest that is known to be wrong with it, if that is an error.
std::optional<Problem> failureOf(const Checker &checker, Slot slot)
{
    const std::map<Slot, Error> &unreadable = checker.report().unreadableLevels;
    if (const auto found = unreadable.find(slot); found != unreadable.end())
        return Problem{.message = Tr::tr("It cannot be read. %1").arg(found->second.text())};
    for (const Problem *problem : checker.problemsIn(slot)) {
        if (problem->severity == Severity::Error)
            return *problem;
    }
    return {};
}

QString kindOf(const Problem &failure)
{
    return failure.code == winFailsCode     ? Tr::tr("A recorded win no longer works.")
           : failure.code == unwinnableCode ? Tr::tr("This level cannot be won.")
                                            : Tr::tr("This level has an error.");
}

/// Empty if no win is known.
QString winText(const Solved *solved, const std::vector<WinResult> &wins)
{
    const auto win = std::ranges::find(wins, true, &WinResult::passes);
    QStringList parts;
    if (solved && solved->route)
        parts.append(summaryOf(*solved) + u'.');
    if (win != wins.end()
        && (win->winner == Winner::Player || win->winner == Winner::Assisted || parts.isEmpty()))
        parts.append(wonByText(win->winner) + u'.');
    return parts.join(u' ');
}

} // namespace

QString Standing::iconName() const
{
    constexpr std::array names{"error", "warning", "", "winnable"};
    return names[static_cast<std::size_t>(state)];
}

Tone Standing::tone() const
{
    constexpr std::array tones{Tone::Bad, Tone::Warning, Tone::Unknown, Tone::Good};
    return tones[static_cast<std::size_t>(state)];
}

Standing standingOf(const Checker &checker, Slot slot, const LevelRef &level)
{
    using enum Standing::State;
    const bool isPlayed = slot != Slot::Menu && level.game().isPlayable();
    const Solved *solved = isPlayed ? checker.solver().find(level.revision()) : nullptr;
    QString sentence = isPlayed ? winText(solved, checker.replayer().resultsOf(level)) : QString();
    const bool isWon = !sentence.isEmpty();
    if (const std::optional<Problem> failure = failureOf(checker, slot))
        return {Fails, failure->message, isWon, kindOf(*failure)};
    // An error in a script is listed for only the first level that meets it.
    if (solved && solved->solution.fault && !solved->solution.fault->file.isEmpty())
        return {Fails, solved->solution.fault->cause, isWon, Tr::tr("The rules have an error.")};

    if (isPlayed && !isWon)
        sentence = solved ? Tr::tr("Untested. Win it in play-test to record a win.")
                          : Tr::tr("Not tested yet.");
    const auto warnings = static_cast<int>(checker.problemsIn(slot).size());
    if (warnings == 0)
        return {isWon ? Passes : Untested, sentence, isWon};
    return {Warns, (Tr::tr("%n warning(s)", nullptr, warnings) + ". " + sentence).trimmed(), isWon};
}

} // namespace tw

#include "model/rules/solver/solve.h"

#include "model/base/tr.h"
#include "model/rules/solver/search.h"
#include "model/solve/solving.h"

namespace tw::rules {

namespace {

class Attempts
{
public:
    Attempts(Rules &rules, const Level &level, const SolveOptions &options)
        : m_rules(rules), m_level(level), m_options(options), m_time(options.timeLimit)
    {}

    Solution run()
    {
        m_rules.start();
        World &world = m_rules.world();
        if (m_rules.fault() || world.hasUsedChance())
            return answerTo(
                {.end = m_rules.fault() ? End::Fault : End::Chance, .fault = m_rules.fault()});
        if (const std::optional<Place> start = world.placesWith(m_rules.player()).first();
            start && m_options.avoid.contains(world.pointOf(*start))) {
            return {.verdict = Verdict::Impossible,
                    .reason = Tr::tr("The player starts in a cell that is to be avoided."),
                    .obstacle = world.pointOf(*start)};
        }
        if (world.outcome() == Outcome::Won)
            return shortest({End::Won});
        if (world.outcome() != Outcome::Playing)
            return answerTo({End::Exhausted});
        world.rebase();

        Plan plan{.takesBigMoves = m_rules.walker().has_value(),
                  .prunes = true,
                  .estimates =
                      !m_options.wantsShortest && (m_rules.hasEstimate() || m_rules.walker())};
        Finding found = attempt(plan);
        if (found.end == End::LostTheWalker) {
            plan.takesBigMoves = false;
            found = attempt(plan);
        }
        if (found.end == End::Won && !m_options.takesAnyWin)
            return shortened(found, plan);
        if (found.end != End::Exhausted || found.hints.isEmpty())
            return answerTo(found);
        return doubt(found);
    }

private:
    using End = Finding::End;

    // What counts as cheap. It is no time, so that every machine gives the same answer.
    static constexpr std::int64_t mostWorkOfShortening = 20'000'000;

    /// Looks for the win with the fewest moves, as far as that is cheap. `plan` has found `win`.
    Solution shortened(Finding win, Plan plan)
    {
        plan.mostWork = mostWorkOfShortening;
        if (std::exchange(plan.estimates, false)) {
            const Finding better = attempt(plan);
            if (better.end != End::Won || better.moves.size() > win.moves.size())
                return despite(win, better);
            win = better;
        }
        if (win.hints.isEmpty())
            return shortest(win);
        // A wrong hint could hide a shorter win.
        constexpr std::int64_t mostStates = 4000;
        const Finding plain = attempt({.mostStates = mostStates, .mostWork = mostWorkOfShortening});
        if (plain.end == End::Won || plain.end == End::OutOfMemory)
            return shortest(plain.end == End::Won ? plain : win);
        return despite(win, plain);
    }

    Solution shortest(const Finding &win) const
    {
        Solution solution = answerTo(win);
        solution.isShortest = true;
        return solution;
    }

    /// The win stands, though a later search has failed. An error that it met is passed on.
    Solution despite(const Finding &win, const Finding &failed) const
    {
        Solution solution = answerTo(win);
        if (failed.end == End::Fault)
            std::tie(solution.fault, solution.movesToFault) = std::pair(failed.fault, failed.moves);
        return solution;
    }

    /// A proof that rests on hints is tried again without them, as far as that is cheap.
    Solution doubt(const Finding &hinted)
    {
        constexpr std::int64_t mostStates = 20'000;
        const Finding plain = attempt({.mostStates = mostStates});
        if (plain.end == End::Won)
            return shortest(plain);
        if (plain.end != End::OutOfMemory && plain.end != End::OutOfTime)
            return answerTo(plain);

        Solution solution = answerTo(hinted);
        solution.reason =
            Tr::tr("No way to play it wins, if these hints of the rules are right: %1.")
                .arg(hinted.hints.join(", "));
        return solution;
    }

    /// Walks that do not win when they are really played count as having lost the walker.
    Finding attempt(const Plan &plan)
    {
        Finding found = search(m_rules, *m_level.game, plan, m_options, m_time);
        m_states += found.states;
        m_peakBytes = std::max(m_peakBytes, found.peakBytes);
        if (found.end == End::Won && !cutToWin(found))
            found.end = found.fault ? End::Fault : End::LostTheWalker;
        return found;
    }

    bool cutToWin(Finding &found)
    {
        Moves &moves = found.moves;
        const Result<std::unique_ptr<Play>> started = m_level.game->startPlay(m_level, {});
        if (!started)
            return false;
        Play &play = **started;
        std::size_t count = 0;
        while (count < moves.size() && play.outcome() == Outcome::Playing) {
            play.step(moves[count++]);
            if (m_options.avoid.contains(play.position()))
                return false;
        }
        moves.resize(count);
        found.fault = play.fault();
        return play.outcome() == Outcome::Won;
    }

    Solution answerTo(const Finding &found) const
    {
        Solution solution{.states = m_states, .peakBytes = m_peakBytes};
        switch (found.end) {
        case End::Won:
            solution.verdict = Verdict::Solved;
            solution.moves = found.moves;
            break;
        case End::Exhausted:
            solution.verdict = Verdict::Impossible;
            solution.reason = Tr::tr("Every way to play it was tried, and none wins.");
            break;
        case End::OutOfTime:
            solution.reason = Tr::tr("The time ran out after %1 positions.").arg(m_states);
            break;
        case End::OutOfMemory:
            solution.reason = Tr::tr("The memory ran out after %1 positions.").arg(m_states);
            break;
        case End::Chance:
            solution.reason = Tr::tr("%1 has chance in it, so no list of moves wins every time.")
                                  .arg(m_level.game->name());
            break;
        case End::Fault:
            solution.fault = found.fault;
            solution.movesToFault = found.moves;
            solution.reason = withMovesTo(*found.fault, *m_level.game, found.moves).text();
            break;
        case End::LostTheWalker:
            solution.reason = Tr::tr("A win that was found did not win when it was played again.");
            break;
        }
        return solution;
    }

    Rules &m_rules;
    const Level &m_level;
    const SolveOptions &m_options;
    TimeBudget m_time;
    std::int64_t m_states = 0;
    std::int64_t m_peakBytes = 0;
};

} // namespace

Solution solve(Rules &rules, const Level &level, const SolveOptions &options)
{
    return Attempts(rules, level, options).run();
}

} // namespace tw::rules

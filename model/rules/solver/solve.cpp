#include "model/rules/solver/solve.h"

#include "model/base/tr.h"
#include "model/rules/solver/search.h"

namespace tw::rules {

namespace {

class Attempts
{
public:
    Attempts(Rules &rules, const Level &level, const SolveOptions &options)
        : m_rules(rules), m_level(level), m_options(options),
          m_deadline(std::chrono::steady_clock::now() + options.timeLimit)
    {}

    Solution run()
    {
        m_rules.start();
        World &world = m_rules.world();
        if (m_rules.fault() || world.hasUsedChance())
            return answerTo({m_rules.fault() ? End::Fault : End::Chance});
        if (const std::optional<Place> start = world.placesWith(m_rules.player()).first();
            start && m_options.avoid.contains(world.pointOf(*start))) {
            return {.verdict = Verdict::Impossible,
                    .reason = Tr::tr("The player starts in a cell that is to be avoided."),
                    .obstacle = world.pointOf(*start)};
        }
        if (world.outcome() != Outcome::Playing)
            return answerTo({world.outcome() == Outcome::Won ? End::Won : End::Exhausted});
        world.rebase();

        Plan plan{.takesBigMoves = m_rules.walker().has_value(),
                  .prunes = true,
                  .estimates = !m_options.wantsShortest};
        Finding found = attempt(plan);
        if (found.end == End::LostTheWalker) {
            plan.takesBigMoves = false;
            found = attempt(plan);
        }
        if (found.end != End::Exhausted || found.hints.isEmpty())
            return answerTo(found);
        return doubt(found);
    }

private:
    using End = Finding::End;

    /// A proof that rests on hints is tried again without them, as far as that is cheap.
    Solution doubt(const Finding &hinted)
    {
        constexpr std::int64_t mostStates = 20'000;
        const Finding plain = attempt({.mostStates = mostStates});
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
        Finding found = search(m_rules, *m_level.game, plan, m_options, m_deadline);
        m_states += found.states;
        m_peakBytes = std::max(m_peakBytes, found.peakBytes);
        if (found.end == End::Won && !cutToWin(found.moves))
            found.end = m_replayFault ? End::Fault : End::LostTheWalker;
        return found;
    }

    bool cutToWin(Moves &moves)
    {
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
        m_replayFault = play.fault();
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
            solution.fault = m_rules.fault() ? m_rules.fault() : m_replayFault;
            solution.reason = solution.fault->text();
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
    Deadline m_deadline;
    std::optional<Error> m_replayFault;
    std::int64_t m_states = 0;
    std::int64_t m_peakBytes = 0;
};

} // namespace

Solution solve(Rules &rules, const Level &level, const SolveOptions &options)
{
    return Attempts(rules, level, options).run();
}

} // namespace tw::rules

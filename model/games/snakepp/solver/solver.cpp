#include "model/games/snakepp/solver/solver.h"

#include "model/games/snakepp/solver/finder.h"
#include "model/games/snakepp/solver/prover.h"
#include "model/games/snakepp/solver/reasons.h"

namespace tw::snakepp::solver {
namespace {

/// The finder and the prover take turns until one of them has the answer.
class Race
{
public:
    Race(const Board &board, const Distances &distances, Taps taps, Budget &budget)
        : m_board(board), m_taps(taps), m_budget(budget),
          m_finder(std::in_place, board, distances, taps),
          m_prover(std::in_place, board, distances, taps)
    {}

    Solution run(std::int64_t mostStates)
    {
        std::optional<Solution> answer;
        while (!answer && m_states < mostStates && makeRoom() && m_budget.isLeft())
            answer = isFindersTurn() ? runFinder() : runProver();
        Solution solution = answer.value_or(gaveUp(m_budget.reached()));
        solution.states = m_states;
        return solution;
    }

private:
    static constexpr int stepsPerTurn = 32;
    /// More than one turn can add: a page of nodes and a grown shard of keys.
    static constexpr std::int64_t headroomShare = 32;

    bool isFindersTurn()
    {
        // The finder's routes are the neater, so it gets a head start in step with the level.
        const std::int64_t headStart = std::min<std::int64_t>(m_board.placeCount() * 4, 50'000);
        return m_finder && (!m_prover || m_states < headStart || ++m_turns % 2 == 0);
    }

    /// When memory is short, the search that holds more of it gives way. False if neither is left.
    bool makeRoom()
    {
        const std::int64_t finderBytes = m_finder ? m_finder->bytes() : 0;
        const std::int64_t proverBytes = m_prover ? m_prover->bytes() : 0;
        const std::int64_t bytes = finderBytes + proverBytes;
        if (!m_budget.fits(bytes + bytes / headroomShare)) {
            if (finderBytes > proverBytes)
                m_finder.reset();
            else
                m_prover.reset();
        }
        return m_finder || m_prover;
    }

    template<typename Search>
    std::optional<Attempt> takeTurn(Search &search)
    {
        for (int i = 0; i < stepsPerTurn && search.hasWork(); ++i) {
            ++m_states;
            if (const std::optional<Headings> headings = search.step())
                return attempt(m_board.setup(), *headings, m_taps, m_budget);
        }
        return {};
    }

    std::optional<Solution> runFinder()
    {
        std::optional<Attempt> tried = takeTurn(*m_finder);
        if (tried && tried->wins)
            return Solution{.verdict = Verdict::Solved, .moves = std::move(tried->moves)};
        if (!m_finder->hasWork())
            m_finder.reset();
        return {};
    }

    std::optional<Solution> runProver()
    {
        std::optional<Attempt> tried = takeTurn(*m_prover);
        if (!tried)
            return m_prover->hasWork() ? std::nullopt : std::optional(exhausted(m_lastTry));
        if (tried->wins)
            return Solution{.verdict = Verdict::Solved, .moves = std::move(tried->moves)};
        if (m_budget.isLeft())
            m_prover->learnFrom(*tried);
        m_lastTry = std::move(tried);
        return {};
    }

    const Board &m_board;
    Taps m_taps;
    Budget &m_budget;
    std::optional<Finder> m_finder;
    std::optional<Prover> m_prover;
    std::optional<Attempt> m_lastTry;
    std::int64_t m_states = 0;
    std::int64_t m_turns = 0;
};

bool hasDoubleTap(const Moves &moves)
{
    return std::ranges::any_of(moves, [](Input input) { return input >= doubleTap({}); });
}

/// Double taps are hard for people, so a win that has any is followed by a search for one without.
Solution search(const Board &board, const Distances &distances, Budget &budget)
{
    Solution any = Race(board, distances, Taps::DoubleToo, budget).run(INT64_MAX);
    if (!hasDoubleTap(any.moves))
        return any;
    constexpr std::int64_t extraStates = 300'000;
    Solution plain = Race(board, distances, Taps::SingleOnly, budget).run(any.states + extraStates);
    any.states = plain.states = any.states + plain.states;
    return plain.verdict == Verdict::Solved ? plain : any;
}

std::optional<Solution> settledByTerritory(const Board &board, Budget &budget)
{
    const Territory territory(board, Territory::Extent::ToAnEnd, budget);
    if (budget.reached() != Limit::None)
        return gaveUp(budget.reached());
    return territory.reachesEnd() ? std::nullopt
                                  : std::optional(outOfReach(board, territory, budget));
}

Solution solveWithin(const Level &level, const CellSet &avoid, Budget &budget)
{
    const std::optional<Board> board = Board::read(level, avoid, budget);
    if (!board)
        return gaveUp(budget.reached());
    if (const std::optional<Solution> hopeless = hopelessStart(*board))
        return *hopeless;
    if (const std::optional<Solution> settled = settledByTerritory(*board, budget))
        return *settled;
    const std::optional<Distances> distances = Distances::measure(*board, budget);
    return distances ? search(*board, *distances, budget) : gaveUp(budget.reached());
}

} // namespace

Solution solve(const Level &level, const SolveOptions &options)
{
    Budget budget(options);
    Solution solution;
    try {
        solution = solveWithin(level, options.avoid, budget);
    } catch (const std::bad_alloc &) {
        solution = gaveUp(Limit::Memory);
    }
    solution.peakBytes = budget.peakBytes();
    return solution;
}

std::optional<CellSet> reachableCells(const Level &level, const std::stop_token &stop)
{
    const SolveOptions options{.timeLimit = Seconds::max(), .stop = stop};
    Budget budget(options);
    const std::optional<Board> board = Board::read(level, {}, budget);
    if (!board)
        return {};
    const Territory territory(*board, Territory::Extent::Everywhere, budget);
    return budget.reached() == Limit::None ? std::optional(territory.cells()) : std::nullopt;
}

} // namespace tw::snakepp::solver

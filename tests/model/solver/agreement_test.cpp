#include "model/games/snakepp/solver/prover.h"
#include "tests/model/solver/exhaustive.h"
#include "tests/support/suite.h"

namespace tw::test {

class SolverAgreementTest : public QObject
{
    Q_OBJECT

    static int setting(const char *name, int usual)
    {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    /// In the solver the finder usually wins first, and would hide a false proof.
    static bool proverAloneRulesOut(const Level &level, const CellSet &avoid)
    {
        using namespace snakepp::solver;
        const SolveOptions options{.timeLimit = Seconds::max()};
        Budget budget(options);
        const Board board = Board::read(level, avoid, budget).value();
        const Distances distances = Distances::measure(board, budget).value();
        Prover prover(board, distances, Taps::DoubleToo);
        constexpr int mostSteps = 20'000;
        for (int step = 0; step < mostSteps && prover.hasWork(); ++step) {
            if (const std::optional<Headings> headings = prover.step()) {
                const Attempt tried = attempt(board.setup(), *headings, Taps::DoubleToo, budget);
                if (tried.wins)
                    return false;
                prover.learnFrom(tried);
            }
        }
        return !prover.hasWork();
    }

private Q_SLOTS:
    void agreesWithAnExhaustiveSearch()
    {
        const int levels = setting("TILEWRIGHT_SOLVER_LEVELS", 2000);
        const int side = setting("TILEWRIGHT_SOLVER_SIDE", 6);
        const int mostStates = setting("TILEWRIGHT_SOLVER_STATES", 150);
        std::mt19937 random(7);
        std::map<Verdict, int> counts;
        for (int i = 0; i < levels; ++i) {
            const Puzzle puzzle = randomPuzzle(random, side);
            const Level level = puzzle.level();
            const QByteArray name = puzzle.text().toUtf8();
            const Solution solution =
                level.game->solve(level, {.timeLimit = Seconds::max(), .avoid = puzzle.avoid});
            const Verdict truth = searchExhaustively(level, puzzle.avoid, true, mostStates);
            ++counts[truth];
            QVERIFY2(truth == Verdict::Unknown || solution.verdict == truth, name);
            if (solution.verdict == Verdict::Solved) {
                QVERIFY2(winsWith(level, solution.moves, puzzle.avoid), name);
                QVERIFY2(!proverAloneRulesOut(level, puzzle.avoid), name);
            } else {
                QVERIFY2(!solution.reason.isEmpty(), name);
            }
            if (usesDoubleTap(solution.moves)) {
                QVERIFY2(searchExhaustively(level, puzzle.avoid, false, mostStates)
                             != Verdict::Solved,
                         name);
            }
        }
        qInfo("%d solved, %d impossible, %d too large to compare", counts[Verdict::Solved],
              counts[Verdict::Impossible], counts[Verdict::Unknown]);
        QVERIFY(counts[Verdict::Solved] > levels / 4);
        QVERIFY(counts[Verdict::Impossible] > levels / 4);
        QVERIFY(counts[Verdict::Unknown] < levels / 10);
    }

    void noPlayLeavesTheReachableCells()
    {
        std::mt19937 random(11);
        for (int i = 0; i < 300; ++i) {
            const Puzzle puzzle = randomPuzzle(random, 8);
            const Level level = puzzle.level();
            const CellSet reachable = level.game->reachable(level).value();
            snakepp::SnakePlay snake(snakepp::setupOf(level));
            for (int move = 0; move < 60; ++move) {
                snakepp::SnakePlay next = snake;
                next.step(static_cast<Input>(random() % 9));
                QVERIFY2(reachable.contains(next.position()), qPrintable(puzzle.text()));
                if (next.outcome() == Outcome::Playing)
                    snake = next;
            }
        }
    }
};

TILEWRIGHT_TEST(SolverAgreementTest)

} // namespace tw::test

#include "agreement_test.moc"

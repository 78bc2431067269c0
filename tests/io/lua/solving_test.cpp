#include "tests/support/levels.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

#include <deque>
#include <random>

namespace tw::test {

class RuleSolverTest : public QObject
{
    Q_OBJECT

    /// The fewest moves that win, by trying everything in plays. It tells them apart by what they
    /// show.
    static std::optional<std::size_t> fewestByPlaying(const Level &start, const QString &keys)
    {
        std::deque<std::pair<std::unique_ptr<Play>, std::size_t>> queue;
        queue.emplace_back(std::move(*start.game->startPlay(start, {})), 0);
        const Moves inputs = *start.game->parseMoves(keys);
        std::set<QString> seen;
        for (; !queue.empty(); queue.pop_front()) {
            const auto &[play, moves] = queue.front();
            if (play->outcome() == Outcome::Won)
                return moves;
            Level shown = start;
            shown.grids = play->scene().grids;
            if (play->outcome() != Outcome::Playing
                || !seen.insert(valuesOf(shown) + play->traceLine().section(u' ', 1)).second)
                continue;
            for (const Input input : inputs) {
                queue.emplace_back(play->clone(), moves + 1);
                queue.back().first->step(input);
            }
        }
        return {};
    }

    static QByteArray randomRoom(std::mt19937 &random, QByteArray cells, int width)
    {
        std::shuffle(cells.begin(), cells.end(), random);
        QByteArray rows = QByteArray(width + 2, '#') + '\n';
        for (qsizetype at = 0; at < cells.size(); at += width)
            rows += '#' + cells.mid(at, width) + "#\n";
        return rows + QByteArray(width + 2, '#') + '\n';
    }

    static Solution solved(const QByteArray &hints, const SolveOptions &options = {},
                           const QByteArray &rows = caveLevel)
    {
        const Level level = firstLevelOf(caveWith(walkingRules + hints, rows));
        return level.game->solve(level, options);
    }

private Q_SLOTS:
    void itAgreesWithTryingEverything_data()
    {
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<int>("width");
        QTest::newRow("sokoban, one box") << QByteArray("@$.#            ") << 4;
        QTest::newRow("sokoban, a box at home") << QByteArray("@$.*#               ") << 5;
        QTest::newRow("sokoban, two boxes") << QByteArray("@$$..               ") << 5;
        QTest::newRow("mine") << QByteArray("ME**OO#:....") << 4;
    }
    void itAgreesWithTryingEverything()
    {
        QFETCH(QByteArray, cells);
        QFETCH(int, width);
        const bool isMine = cells.contains('M');
        Tree files = isMine ? treeOf(projectPath("examples/mine")) : Tree();
        const QString path = isMine ? "maps/level1.txt" : "a.xsb";
        std::mt19937 random(15);
        std::set<Verdict> verdicts;
        for (int round = 0; round < 40; ++round) {
            files[path] = randomRoom(random, cells, width);
            const Level level = firstLevelOf(files, path);
            const std::optional<std::size_t> fewest =
                fewestByPlaying(level, isMine ? ".RULD" : "RULD");
            const Solution quick = level.game->solve(level, {.timeLimit = Seconds{100}});
            const Solution shortest =
                level.game->solve(level, {.timeLimit = Seconds{100}, .wantsShortest = true});
            QVERIFY2(quick.verdict == (fewest ? Verdict::Solved : Verdict::Impossible),
                     files[path]);
            QVERIFY2(shortest.verdict == quick.verdict
                         && shortest.moves.size() == fewest.value_or(0),
                     files[path]);
            QCOMPARE(
                traceOf(level, level.game->routeText(level, quick.moves)).last().endsWith("won"),
                fewest.has_value());
            QVERIFY2(
                !fewest || isMine
                    || !codesOf(level.game->check(level, Purpose::Played)).contains("rule-check"),
                files[path]);
            verdicts.insert(quick.verdict);
        }
        QCOMPARE(verdicts.size(), 2);
    }

    void itNeedsOnlyStep()
    {
        QCOMPARE(solved("").moves.size(), 6);
        QCOMPARE(solved("", {.avoid = CellSet(Rect{{2, 1}, {1, 1}})}).moves.size(), 12);
        QCOMPARE(solved("", {.avoid = CellSet(Rect{{4, 1}, {1, 1}})}).verdict, Verdict::Impossible);
    }

    void wrongHintsGiveNoWrongAnswer()
    {
        const QByteArray walker = "walker = { tile = 'miner', stopped_by = {} } ";
        for (const QByteArray &hints : QByteArrayList{
                 "function hopeless() return true end", "function estimate() return math.huge end",
                 walker + "function moves() end",
                 walker
                     + "function moves(w) w:offer(w:cell(4, 0), 'down') w:offer(w:cell(5, 4), "
                       "'up') end"})
            QVERIFY2(solved(hints).verdict == Verdict::Solved, hints);
        const Solution leaning = solved("function hopeless() return true end "
                                        "function step(world) world.n = world.n + 1 end",
                                        {.timeLimit = Seconds{100}});
        QCOMPARE(leaning.verdict, Verdict::Impossible);
        QVERIFY(leaning.reason.endsWith("hints of the rules are right: hopeless."));
    }

    void limitsAndErrorsGiveUnknown()
    {
        const Solution endless =
            solved("function step(world) world.n = world.n + 1 end", {.memoryLimit = 300'000 / 2});
        QCOMPARE(endless.verdict, Verdict::Unknown);
        QVERIFY(endless.reason.contains("memory"));
        const Solution broken = solved("function estimate(world) return 1 // (1 - world.gems) end");
        QCOMPARE(broken.verdict, Verdict::Unknown);
        QCOMPARE(broken.fault->line, 9);
    }
};

TILEWRIGHT_TEST(RuleSolverTest)

} // namespace tw::test

#include "solving_test.moc"

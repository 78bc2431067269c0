#include "io/files/bankfiles.h"
#include "model/games/snakepp/solver/solver.h"
#include "tests/model/solver/exhaustive.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace tw::test {

class SolverTest : public QObject
{
    Q_OBJECT

    static Solution solved(const Level &level, SolveOptions options = {})
    {
        options.timeLimit = Seconds::max();
        return level.game->solve(level, options);
    }

    static Level hugeLevel()
    {
        using namespace snakepp;
        Level level = game().emptyLevel(Size{limits::cellsPerSide, limits::cellsPerSide});
        level.grid().set({5, 5}, cellFor(Tile::Start, Direction::Right));
        level.grid().set({4000, 4000}, cellFor(Tile::End));
        return level;
    }

    /// The apple lies in a closet of 12 cells with one door, off a hall of many more.
    static Level closetLevel(int length)
    {
        QStringList rows(20, QString(30, u'.') + "#####");
        rows[0] = "E1" + rows[0].mid(2);
        rows[1] = "##" + rows[1].mid(2);
        rows[9].replace(30, 5, "#....");
        rows[10].replace(30, 5, "....a").replace(5, 1, "R");
        rows[11].replace(30, 5, "#....");
        return snakeLevel(rows, 7, length);
    }

private Q_SLOTS:
    void givesTheRecordedAnswerToEveryPuzzle()
    {
        const QJsonArray puzzles =
            QJsonDocument::fromJson(bytesOf(projectPath("tests/data/solver/puzzles.json"))).array();
        QCOMPARE(puzzles.size(), 41);
        for (const QJsonValue puzzle : puzzles) {
            const Level level =
                snakeLevel(puzzle["rows"].toVariant().toStringList(), puzzle["speed"].toInt(),
                           puzzle["length"].toInt(), puzzle["wrap"].toBool());
            const Solution solution = solved(level);
            QCOMPARE(wordFor(solution.verdict), puzzle["result"].toString());
            QCOMPARE(winsWith(level, solution.moves), solution.verdict == Verdict::Solved);
            QCOMPARE(usesDoubleTap(solution.moves),
                     usesDoubleTap(*level.game->parseMoves(puzzle["moves"].toString())));
        }
    }

    void settlesTheRealLevelsInFewStates()
    {
        NEEDS_REFERENCE_DATA();
        for (const QString name :
             {"shipped/level1", "shipped/level2", "shipped/level3", "shipped/level4",
              "shipped/level5", "shipped/level6", "example"}) {
            const Result<Opened> opened = openBank(referencePath("snakepp/" + name));
            REQUIRE(opened);
            const Level &level = *opened->loaded.bank.levels.begin()->second.get();
            const Solution solution = solved(level);
            QCOMPARE(solution.verdict, name.endsWith('6') ? Verdict::Impossible : Verdict::Solved);
            QCOMPARE(winsWith(level, solution.moves), solution.verdict == Verdict::Solved);
            QVERIFY(!usesDoubleTap(solution.moves));
            QVERIFY(solution.states < 20'000);
        }
    }

    void saysWhyAndWhere_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("x");
        QTest::newRow("no end") << "R..." << "no End" << -1;
        QTest::newRow("start") << ".R#E" << "before its first move" << 1;
        QTest::newRow("wall") << "R.#.E" << "walls" << 4;
        QTest::newRow("gate") << "R.A.E" << "On/Off Gate" << 2;
        QTest::newRow("switched") << "R.S.B.E" << "On/Off Gate" << 4;
        QTest::newRow("apples") << "R.a2E" << "wants 2 apple(s), and the snake can get 1" << 3;
        QTest::newRow("one-way") << "R..<E" << "One-Way" << 3;
        QTest::newRow("behind") << "E.R.." << "turn round" << 1;
        QTest::newRow("dead end") << "R..1E/#a###" << "opens the gates" << -1;
        QTest::newRow("slow") << "RffffE" << "slows to a stop" << 4;
        QTest::newRow("short") << "R.-.E" << "shrinks" << 2;
        QTest::newRow("body") << "#E###/#1###/R+.a./#...." << "own body" << 3;
    }

    void saysWhyAndWhere()
    {
        QFETCH(QString, rows);
        QFETCH(QString, words);
        QFETCH(int, x);
        const Solution solution = solved(snakeLevel(rows.split(u'/')));
        QCOMPARE(solution.verdict, Verdict::Impossible);
        QVERIFY2(solution.reason.contains(words), qPrintable(solution.reason));
        QCOMPARE(solution.obstacle.value_or(Point{-1, 0}).x, x);
    }

    void coilsUpUntilTheTailHasLeftTheDoor()
    {
        const Level level = closetLevel(9);
        QVERIFY(winsWith(level, solved(level).moves));
    }

    void provesATrapWithoutTryingEveryShapeInTheHall()
    {
        const Solution solution = solved(closetLevel(16));
        QCOMPARE(solution.verdict, Verdict::Impossible);
        QVERIFY(solution.reason.contains("own body"));
    }

    void doesNotMeetItselfAcrossTheSeam()
    {
        // It must go round twice, through where its body would be if that wrapped too.
        const Level level = snakeLevel({"R..a", "#1##", "#E##", "####"}, 7, 30, true);
        QCOMPARE(level.game->movesText(solved(level).moves), "....D..");
    }

    void keepsOutOfAvoidedCells()
    {
        const Level level = snakeLevel({"R...E", "#...#"});
        const CellSet one = CellSet::of(std::array{Point{2, 0}, Point{-3, 0}, Point{90, 1}});
        QVERIFY(winsWith(level, solved(level, {.avoid = one}).moves, one));
        const Solution shut = solved(level, {.avoid = CellSet(Rect{{2, 0}, {1, 2}})});
        QCOMPARE(shut.verdict, Verdict::Impossible);
        QVERIFY(shut.obstacle == (Point{2, 0}));
    }

    void crossesAnOpenRoomWithOneTurn()
    {
        const Level level = snakeLevel({"R.....", "......", "......", ".....E"});
        QCOMPARE(level.game->movesText(solved(level).moves), "....D...");
    }

    void takesExtremeProperties()
    {
        for (const int value : {INT_MIN, -1, 0, INT_MAX}) {
            const Verdict expected = value > 0 ? Verdict::Solved : Verdict::Impossible;
            QCOMPARE(solved(snakeLevel({"R.+-.E"}, 7, value)).verdict, expected);
            QCOMPARE(solved(snakeLevel({"R.Ff.E"}, value, 3)).verdict, expected);
        }
    }

    void reachesOnlyWhatGatesAllow()
    {
        const Level level = snakeLevel({"R.a1.S.A.B.E"});
        QVERIFY(level.game->reachable(level) == CellSet(Rect{{}, {9, 1}}));
        const Level ended = snakeLevel({"R.E.."});
        QVERIFY(ended.game->reachable(ended) == CellSet(Rect{{}, {3, 1}}));
    }

    void keepsToItsLimitsOnTheLargestLevel()
    {
        const Level level = hugeLevel();
        const Solution late = level.game->solve(level, {.timeLimit = Seconds{0.01}});
        QCOMPARE(late.verdict, Verdict::Unknown);
        QVERIFY(late.reason.contains("time"));

        for (const std::int64_t limit : {limits::megabyte, 20 * limits::megabyte}) {
            const Solution cramped = solved(level, {.memoryLimit = limit});
            QCOMPARE(cramped.verdict, Verdict::Unknown);
            QVERIFY(cramped.reason.contains("memory"));
            QVERIFY(cramped.peakBytes <= limit);
        }

        std::stop_source source;
        source.request_stop();
        QVERIFY(solved(level, {.stop = source.get_token()}).reason.contains("stopped"));
        QVERIFY(!snakepp::solver::reachableCells(level, source.get_token()));
    }

    void givesUpWhenTheSearchOutgrowsItsMemory()
    {
        const Solution solution = solved(closetLevel(16), {.memoryLimit = limits::megabyte / 4});
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QVERIFY(solution.peakBytes <= limits::megabyte / 4);
    }
};

TILEWRIGHT_TEST(SolverTest)

} // namespace tw::test

#include "solver_test.moc"

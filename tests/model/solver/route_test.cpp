#include "model/solve/solving.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class RouteTest : public QObject
{
    Q_OBJECT

    static Route routeOf(const Level &level, const QString &moves)
    {
        return *analyseRoute(level, *level.game->parseMoves(moves));
    }

private Q_SLOTS:
    void timesEachTurnAtTheSpeedThere()
    {
        const Route route = routeOf(snakeLevel({"R.F.##", "###.##", "###..E"}, 2), "..D.R.....");
        QCOMPARE(route.points.size(), 8U);
        QCOMPARE(route.cells().count(), 8);
        QCOMPARE(route.totalTime().count(), 2.25);
        QCOMPARE(route.turns.size(), 2U);
        QCOMPARE(route.turns[0].time.count(), 3 + 1.25);
        QCOMPARE(route.turns[0].heading, Direction::Down);
        QVERIFY(route.tightestTurn()->at == (Point{3, 2}));
        QCOMPARE(route.tightestTurn()->point, 5U);
        QCOMPARE(route.tightestTurn()->time.count(), 0.5);
        QCOMPARE(route.points.front().sight.count(), 4.5);
        QCOMPARE(std::ranges::min(route.points, {}, &RoutePoint::sight).sight.count(), 2.25);
    }

    void seesNoTurnInASeamOrAStandstill()
    {
        const Route route = routeOf(snakeLevel({".E#R....-"}, 5, 11, true), QString(20, u'.'));
        QVERIFY(route.points.back().at == (Point{1, 0}));
        QVERIFY(route.points.size() > 8);
        QVERIFY(!route.tightestTurn());
    }

    void onlyAProofIsAProblem()
    {
        QVERIFY(!unwinnableProblem({.verdict = Verdict::Solved}));
        QVERIFY(!unwinnableProblem({.verdict = Verdict::Unknown}));
        const Level level = snakeLevel({"R.A.E"});
        const Problem problem = unwinnableProblem(level.game->solve(level, {})).value();
        QCOMPARE(problem.code, "unwinnable");
        QCOMPARE(problem.severity, Severity::Error);
        QVERIFY(problem.at == (Point{2, 0}));
    }
};

TILEWRIGHT_TEST(RouteTest)

} // namespace tw::test

#include "route_test.moc"

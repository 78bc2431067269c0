#include "tests/model/adders/fixture.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::adders {

class AddersChecksTest : public QObject
{
    Q_OBJECT

    static Problems problemsOf(const Level &level) { return game().check(level, Purpose::Played); }

    static Level small(const QStringList &rows, int numbers = 1)
    {
        return test::addersLevel(rows, {{lengthKey, 2}, {numbersKey, numbers}});
    }

    static void expectFixable(Level level, const QString &code)
    {
        QCOMPARE(test::codesOf(problemsOf(level)), QStringList{code});
        std::get<LevelEdit>(problemsOf(level).front().fix->edit)(level);
        QCOMPARE(test::codesOf(problemsOf(level)), QStringList());
    }

private Q_SLOTS:
    void newLevelsAreSound()
    {
        QCOMPARE(game().defaultLevel({}).size(), (Size{40, 25}));
        for (const Size size : {Size{40, 25}, Size{5, 5}, Size{2, 1}, Size{1, 3}, Size{300, 200}})
            QCOMPARE(test::codesOf(problemsOf(game().defaultLevel(size))), QStringList());
    }

    void eachProblemHasItsFix()
    {
        expectFixable(small({"#..."}), "no-start");
        expectFixable(small({"..R#"}), "dies-at-start");
        expectFixable(small({"L..."}), "dies-at-start");
        expectFixable(small({"R..."}, 3), "no-room");
        QVERIFY(problemsOf(small({"R..."}, 2)).empty());
        expectFixable(small({"R..#", "###."}), "unreachable-floor");
        expectFixable(small({"R..L"}), "several-starts");
    }

    void startsFromOtherProgramsAreRepaired()
    {
        Level level = small({"#R.."});
        for (const Point at : {Point{0, 0}, Point{INT_MAX, INT_MIN}}) {
            level.entities.front().at = at;
            expectFixable(level, "dies-at-start");
            QVERIFY(!game().startPlay(level, {}));
        }
        level.entities.front() = test::adderAt({1, 0}, 7);
        expectFixable(level, "bad-value");
    }

    void reachFollowsTheFloorButNotCorners()
    {
        const Level level = small({"R.#..", "#.#.#", "#...#", ".###."});
        const std::vector<Point> cutOff{{0, 3}, {4, 3}};
        QVERIFY(allFloor(level.grid()).subtracted(*game().reachable(level)) == CellSet::of(cutOff));
    }

    void completingLeavesNoError()
    {
        Dice dice(Seed{1});
        for (int round = 0; round < 300; ++round) {
            Level level = game().emptyLevel(Size{2 + dice.below(7), 1 + dice.below(7)});
            const int density = dice.below(120);
            CellSet(level.grid().bounds()).forEach([&](Point p) {
                level.grid().set(p, dice.succeeds(density) ? wallCell : floorCell);
            });
            for (int starts = dice.below(3); starts > 0; --starts)
                level.entities.push_back(
                    test::adderAt({dice.below(9), dice.below(9)}, dice.below(5)));
            level.properties[speedKey] = dice.below(100);
            game().complete(level);
            QVERIFY(!hasError(problemsOf(level)));
            QVERIFY(!test::traceOf(level, ".").last().endsWith("lost"));
            const Level completed = level;
            game().complete(level);
            QVERIFY(level == completed);
        }
    }
};

TILEWRIGHT_TEST(AddersChecksTest)

} // namespace tw::adders

#include "adderchecks_test.moc"

#include "model/games/jcrawl/entities.h"
#include "tests/model/jcrawl/rooms.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class CrawlChecksTest : public QObject
{
    Q_OBJECT

    static Problems check(const Level &level) { return level.game->check(level, Purpose::Played); }
    static CellSet block(Point first, Point last) { return CellSet(Rect::spanning(first, last)); }

    /// The one problem is as expected, and its fix leaves `cured` and no problem.
    static void expect(Level level, const QString &code, Severity severity,
                       const std::vector<Entity> &cured)
    {
        const Problems problems = check(level);
        QCOMPARE(codesOf(problems), QStringList{code});
        QCOMPARE(problems.front().severity, severity);
        std::get<LevelEdit>(problems.front().fix->edit)(level);
        QVERIFY2(level.entities == cured, qPrintable(code));
        QCOMPARE(codesOf(check(level)), QStringList());
    }

    const Entity player{"player", {2, 2}};

private Q_SLOTS:
    void aNewLevelIsClean() { QVERIFY(check(jcrawl::game().defaultLevel({})).empty()); }

    void placesAreFixed()
    {
        using enum Severity;
        expect(crawlRoom({}), "no-player", Error, {{"player", {7, 5}}});
        expect(crawlRoom({{"player", {5, 5}}, player}), "several-players", Warning, {player});
        expect(crawlRoom({player, {"orc", {2'000'000'000, 4}}}), "off-grid", Error,
               {player, {"orc", {14, 4}}});
        expect(crawlRoom({player, {"orc", {0, 4}}}), "on-wall", Error, {player, {"orc", {1, 4}}});
        expect(crawlRoom({player}, block({2, 2}, {2, 2})), "on-wall", Warning,
               {{"player", {2, 1}}});
        expect(crawlRoom({player, {"orc", {5, 5}}, {"wolf", {5, 5}}}), "stacked-enemies", Warning,
               {player, {"orc", {5, 5}}, {"wolf", {5, 4}}});
        expect(crawlRoom({player, archerAt({5, 5}, 0), archerAt({5, 5}, 1)}), "stacked-enemies",
               Error, {player, archerAt({5, 5}, 0), archerAt({5, 4}, 1)});
        Level open = crawlRoom({player});
        open.grid().set({15, 3}, jcrawl::floorCell);
        expect(open, "open-border", Error, {player});
    }

    void archersAndGoblinsAreFixed()
    {
        using enum Severity;
        const auto one = [&](const Entity &enemy, const char *code, Severity severity,
                             const Entity &cured) {
            expect(crawlRoom({player, enemy}), code, severity, {player, cured});
        };
        one(archerAt({5, 10}, 2), "archer-crash", Error, archerAt({5, 10}, 0));
        one(archerAt({3, 5}, -1), "bad-direction", Warning, archerAt({3, 5}, 3));
        one(goblinAt({1, 8}, {1, 8}), "patrol-zero-length", Error, goblinAt({1, 8}, {14, 8}));
        one(goblinAt({1, 8}, {14, 6}), "patrol-diagonal", Error, goblinAt({1, 8}, {14, 8}));
        one(goblinAt({1, 8}, {15, 8}), "patrol-through-wall", Error, goblinAt({1, 8}, {14, 8}));
        one(goblinAt({14, 8}, {0, 8}), "patrol-through-wall", Warning, goblinAt({14, 8}, {1, 8}));
        one(goblinAt({6, 8}, {6, 4}), "patrol-overshoots", Warning, goblinAt({6, 8}, {6, 1}));
        one(goblinAt({8, 1}, {8, 14}), "off-grid", Error, goblinAt({8, 1}, {8, 10}));
    }

    void anArcherCrashesExactlyWhereItIsReported()
    {
        for (int direction = 0; direction < 4; ++direction) {
            for (const int n : {0, 1, 9, 10, 13, 14}) {
                const Point cell{n, std::min(n, 11)};
                const Level level = crawlRoom({{"player", {5, 7}}, archerAt(cell, direction)});
                QCOMPARE(codesOf(check(level)).contains("archer-crash"),
                         traceOf(level, "-:50").last() == "50 crashed");
            }
        }
    }

    void theWayToTheKeyClearsFewWalls()
    {
        Level level = crawlRoom({player}, block({4, 1}, {5, 10}).subtracted(block({5, 9}, {5, 9})));
        expect(level, "key-unreachable", Severity::Error, {player});
        QCOMPARE(jcrawl::game().reachable(level), block({1, 1}, {3, 10}));
        jcrawl::game().complete(level);
        const CellSet left = block({4, 1}, {5, 10}).subtracted(block({4, 9}, {5, 9}));
        QVERIFY(level == crawlRoom({player}, left));
        expect(crawlRoom({player}, block({7, 5}, {7, 5})), "key-unreachable", Severity::Warning,
               {player});
    }

    void onlyThickWallsSealAnEnemy()
    {
        const CellSet cell = block({12, 8}, {12, 8});
        const std::vector entities{player, archerAt({12, 8}, 0)};
        QVERIFY(check(crawlRoom(entities, block({11, 7}, {13, 9}).subtracted(cell))).empty());
        const CellSet thick = block({10, 6}, {14, 10});
        QCOMPARE(codesOf(check(crawlRoom(entities, thick.subtracted(cell)))),
                 QStringList{"enemy-sealed"});
        const CellSet corridor = thick.subtracted(block({12, 8}, {13, 8}));
        QCOMPARE(codesOf(check(crawlRoom({player, goblinAt({12, 8}, {13, 8})}, corridor))),
                 QStringList{"enemy-sealed"});
    }

    void guidesShowWhatReallyHappens()
    {
        const Level level = crawlRoom({archerAt({3, 3}, 3), goblinAt({6, 8}, {7, 8})},
                                      block({4, 3}, {4, 8}).united(block({9, 3}, {9, 3})));
        const std::vector<Guide> expected{{Guide::Kind::Goal,
                                           {7, 5},
                                           {7, 5},
                                           {},
                                           "The faint key appears once all enemies are dead."},
                                          {Guide::Kind::LineOfFire, {3, 3}, {8, 3}, 0},
                                          {Guide::Kind::Patrol, {5, 8}, {14, 8}, 1}};
        QVERIFY(jcrawl::game().guides(level) == expected);
    }

    void aCrowdIsThinnedToFit()
    {
        Level level = crawlRoom(std::vector(200, archerAt({3, 3}, 0)));
        jcrawl::game().complete(level);
        QVERIFY(!hasError(check(level)));
        QCOMPARE(level.entities.size(), 14U * 10U);
    }

    void anyRoomCanBeCompleted()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 30; ++round) {
            Level level = anyRoom(random, random.bounded(10));
            jcrawl::game().complete(level);
            QVERIFY(!hasError(check(level)));
            QCOMPARE(level.grid().at(jcrawl::playerOf(level)->at), jcrawl::floorCell);
            Level again = level;
            jcrawl::game().complete(again);
            QVERIFY(again == level);
        }
    }
};

TILEWRIGHT_TEST(CrawlChecksTest)

} // namespace tw::test

#include "crawlchecks_test.moc"

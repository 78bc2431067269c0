#include "model/games/jcrawl/keys.h"
#include "model/games/jcrawl/play.h"
#include "tests/model/jcrawl/rooms.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class CrawlPlayTest : public QObject
{
    Q_OBJECT

    static jcrawl::CrawlPlay played(const Level &level, const QString &text)
    {
        const auto play = jcrawl::game().startPlay(level, {});
        const Result<Moves> moves = jcrawl::game().parseMoves(text);
        for (const Input input : *moves)
            (*play)->step(input);
        return static_cast<const jcrawl::CrawlPlay &>(**play);
    }

private Q_SLOTS:
    void theKeyIsTakenOnlyFromOffItsLines()
    {
        const Level level = crawlRoom({{"player", {7, 5}}});
        QCOMPARE(
            traceOf(level, "RD:5"),
            QStringList({"0 448 320 U 8 playing", "1 456 328 R 8 playing", "2 464 336 R 8 won"}));
        QCOMPARE(traceOf(level, "R:5").last(), "5 488 320 R 8 playing");
    }

    void fourShotsKillAnArcher()
    {
        const Level level = crawlRoom({{"player", {3, 8}}, archerAt({3, 5}, 0)});
        QCOMPARE(played(level, "A:47,-:30").actors().front().hitsLeft, 1);
        QVERIFY(!traceOf(level, "A:48,-:30").last().contains("archer"));
    }

    void eightArrowsLose()
    {
        const auto play = played(crawlRoom({{"player", {3, 8}}, archerAt({3, 5}, 2)}), "-:999");
        QCOMPARE(play.outcome(), Outcome::Lost);
        QCOMPARE(play.tick() / jcrawl::ticksPerArrow, 8);
    }

    void crashesNameTheirCauseAndPlace()
    {
        const auto shot = played(crawlRoom({{"player", {13, 2}}}), "R:8,A:9");
        QCOMPARE(shot.traceLine(), "12 crashed");
        QCOMPARE(shot.crash()->culprit, jcrawl::Kind::Shot);
        QCOMPARE(shot.endPlace(), Point(15, 2));

        const auto goblin =
            played(crawlRoom({{"player", {1, 1}}, goblinAt({5, 9}, {5, 9})}), "-:99");
        QCOMPARE(goblin.crash()->cause, jcrawl::Crash::Cause::EmptyPatrol);
        QVERIFY(goblin.explainEnd().contains("5, 10"));
    }

    void theSeedDecidesTheRoamers()
    {
        const Level level = crawlRoom({{"player", {1, 1}}, {"wolf", {8, 6}}});
        QVERIFY(traceOf(level, "-:1").last().endsWith("wolf:512,380"));
        QVERIFY(traceOf(level, "-:200") != traceOf(level, "-:200", {.seed = Seed{900}}));
    }

    void keysAndDudsDoNotSlowALongPlay()
    {
        QCOMPARE(played(crawlRoom({{"player", {1, 1}}}), "-:20000").actors().size(), 1U);
        const Level duds = crawlRoom({{"player", {3, 3}}, archerAt({5, 5}, 9)});
        QCOMPARE(played(duds, "-:20000").actors().size(), 2U);
    }

    void playCanStartAnywhereOnFloor()
    {
        const Level level = crawlRoom({});
        QCOMPARE(traceOf(level, "", {.from = Point{2, 3}}).last(), "0 128 192 U 8 playing");
        QVERIFY(!jcrawl::game().startPlay(level, {.from = Point{0, 3}}));
        QVERIFY(!jcrawl::game().startPlay(level, {}));
    }

    void movesAreReadAndWritten()
    {
        const Game &game = jcrawl::game();
        QCOMPARE(game.movesText(*game.parseMoves("-:12, AR:3,RA:2\r\n")), "-:12,RA:5");
        for (const char *bad : {"R", "R:0", "R:-1", "X:1", ":1", "-R:1", "R:99999999999", "R:1.5"})
            QVERIFY2(!game.parseMoves(bad), bad);
        QVERIFY(!game.parseMoves(QString("R:1,L:%1").arg(jcrawl::mostTicks)));
    }

    void aTapShorterThanATickCounts()
    {
        const auto play = played(crawlRoom({{"player", {1, 1}}}), "");
        const auto keys = jcrawl::game().keyMapper();
        keys->press(Control::Up);
        keys->press(Control::Action);
        keys->release(Control::Action);
        QCOMPARE(jcrawl::game().movesText({keys->pending(play)}), "UA:1");
        keys->stepTaken();
        QCOMPARE(jcrawl::game().movesText({keys->pending(play)}), "U:1");
    }
};

TILEWRIGHT_TEST(CrawlPlayTest)

} // namespace tw::test

#include "model/games/jcrawl/keys.h"

#include "crawlplay_test.moc"

#include "io/files/bankfiles.h"
#include "model/bot/bots.h"
#include "model/games/catalogue.h"
#include "tests/app/run.h"
#include "tests/support/levels.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTemporaryDir>

namespace tw::test {

class BotsTest : public QObject
{
    Q_OBJECT

    /// An open room with the player at its left. With `isSealed`, a thick wall runs down its
    /// middle.
    static Level roomWith(const QByteArray &enemies, bool isSealed = false)
    {
        const QByteArray edge = "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n";
        const QByteArray row =
            isSealed ? "0,1,1,1,1,1,0,0,0,0,1,1,1,1,1,0\n" : "0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0\n";
        return firstLevelOf({{"room.txt", "[layout]\n" + edge + row.repeated(10) + edge
                                              + "[entity]\np_,2,6\n" + enemies}},
                            "room.txt");
    }

    static BotReport reportOn(const Level &level, Skill skill, int runs)
    {
        return *runBots(level, {.skill = skill, .runs = runs});
    }

    static Outcome outcomeOf(const Level &level, const BotRun &run)
    {
        const std::unique_ptr<Play> play = std::move(*level.game->startPlay(level, {run.seed}));
        for (const Input input : run.moves)
            play->step(input);
        return play->outcome();
    }

    static Level sampleLevel(const QString &name)
    {
        return *openBank(projectPath(name))->loaded.bank.find(Slot::First)->load();
    }

private Q_SLOTS:
    void theExpertWinsTheRealRoomsAndItsWinsReplay()
    {
        NEEDS_REFERENCE_DATA();
        const QString rooms = referencePath("jcrawl/shipped");
        const QJsonArray levels = run({"bot", rooms, "--skill", "expert", "--runs", "2", "--json"})
                                      .json()["levels"]
                                      .toArray();
        QCOMPARE(levels.size(), 6);
        for (const QJsonValue level : levels) {
            QVERIFY(level["wins"].toInt() > 0);
            const Ran played = run({"play", rooms, "-l", QString::number(level["slot"].toInt()),
                                    "--seed", QString::number(level["best"]["seed"].toInteger()),
                                    "--moves", level["best"]["moves"].toString()});
            QVERIFY2(played.out.trimmed().endsWith("won"), qPrintable(played.out + played.err));
        }
    }

    void aSealedRoomIsNeverWonAndNeverCalledImpossible()
    {
        const Level room = roomWith("stationary,archer,13,3,2\n", true);
        const BotReport report = reportOn(room, Skill::Expert, 2);
        QCOMPARE(report.wins, 0);
        QCOMPARE(report.givenUp, 2);
        QVERIFY(report.deaths.empty() && !report.best && report.interval().high > 0.5);
    }

    void moreEnemiesLowerTheRateAndSkillRaisesIt()
    {
        QByteArray wolves;
        for (int i = 0; i < 20; ++i)
            wolves += QString("AI,wolf,%1,%2\n").arg(6 + i / 5 * 2).arg(1 + i % 5 * 2).toUtf8();
        const Level crowded = roomWith(wolves);
        const BotReport novice = reportOn(crowded, Skill::Novice, 12);
        QVERIFY(reportOn(roomWith("AI,wolf,12,5\n"), Skill::Novice, 12).wins > novice.wins + 2);
        QVERIFY(reportOn(crowded, Skill::Expert, 2).rate() > novice.rate());
        QCOMPARE(outcomeOf(crowded, novice.deaths.front().example), Outcome::Lost);
    }

    void tightTurnsCostTheNovice()
    {
        // A lone turn at 7, 0, and two in a row at 7, 6 and 8, 6.
        const QStringList rows{"R.......####", "#######.####", "#######.####", "#######.####",
                               "#######.####", "#######.####", "#######..###", "########.###",
                               "########.###", "########E###"};
        const BotReport slow = reportOn(snakeLevel(rows, 3), Skill::Novice, 100);
        const BotReport fast = reportOn(snakeLevel(rows, 6), Skill::Novice, 100);
        QVERIFY2(fast.interval().high < slow.interval().low,
                 qPrintable(QString("%1 %2").arg(fast.wins).arg(slow.wins)));
        const Point worst = fast.deaths.front().at;
        QVERIFY(std::abs(worst.x - 8) + std::abs(worst.y - 6) <= 1);
        QVERIFY(reportOn(snakeLevel(rows, 6), Skill::Expert, 100).wins > fast.wins);
    }

    void theReportDependsOnTheSeedAlone()
    {
        const auto textOf = [](const Level &level, Seed seed, int threads) {
            const BotReport report = *runBots(level, {Skill::Novice, 4, seed, threads});
            QString text = QString::number(report.playedTime.count());
            for (const DeathSpot &spot : report.deaths)
                text += level.game->movesText(spot.example.moves);
            return text + (report.best ? level.game->movesText(report.best->moves) : "");
        };
        for (const QString name : {"jcrawl", "snakepp", "adders.dlv", "defektris.dlv"}) {
            const Level level = sampleLevel("resources/samples/" + name);
            QCOMPARE(textOf(level, Seed{5}, 3), textOf(level, Seed{5}, 1));
            QVERIFY(name == "snakepp" || textOf(level, Seed{6}, 2) != textOf(level, Seed{5}, 2));
        }
    }

    void everyGameIsWonByARunThatReplays()
    {
        for (const QString name :
             {"resources/samples/jcrawl", "resources/samples/snakepp",
              "resources/samples/adders.dlv", "resources/samples/defektris.dlv",
              "resources/samples/sokoban.xsb", "examples/mine"}) {
            const Level level = sampleLevel(name);
            const BotReport report = reportOn(level, Skill::Expert, 2);
            QVERIFY2(report.best, qPrintable(name));
            QCOMPARE(outcomeOf(level, *report.best), Outcome::Won);
        }
    }

    void aBotCannotForeseeChance()
    {
        // One who knew the generator would wait for a safe step by walking into the wall.
        const Level level = firstLevelOf(caveWith("function step(world, key)\n"
                                                  "    local luck = world:random(2)\n"
                                                  "    if key ~= 'right' then return end\n"
                                                  "    if luck == 1 then world:win()\n"
                                                  "    else world:lose() end\n"
                                                  "end\n"));
        const BotReport report = reportOn(level, Skill::Expert, 60);
        QVERIFY2(report.wins > 15 && report.wins < 45, qPrintable(QString::number(report.wins)));
    }

    void intervalsAndSpikes()
    {
        const auto of = [](int wins) { return BotReport{.runs = 100, .wins = wins}; };
        QCOMPARE(qRound(1000 * of(50).interval().low), 404);
        QCOMPARE(qRound(1000 * of(0).interval().high), 37);
        QCOMPARE(spikesAmong({{Slot{1}, of(90)},
                              {Slot{2}, of(30)},
                              {Slot{3}, of(80)},
                              {Slot{4}, of(72)},
                              {Slot{5}, of(75)},
                              {Slot{6}, of(10)}}),
                 std::set{Slot{2}});
    }

    void theCommandDrawsAMapAndRefusesNonsense()
    {
        const QTemporaryDir folder;
        const QString levels = projectPath("resources/samples/snakepp");
        const QString map = folder.filePath("map.png");
        QCOMPARE(run({"bot", levels, "-l", "5", "--runs", "10", "--map", map}).code, 0);
        QVERIFY(!QImage(map).isNull());
        QCOMPARE(run({"bot", levels, "-l", "5", "--map", map}).code, 2);
        QVERIFY(run({"bot", levels, "--skill", "god"}).err.contains("novice"));
        QCOMPARE(run({"bot", levels, "--runs", "0"}).code, 2);
        QCOMPARE(run({"bot", projectPath("resources/samples/schemes/1")}).code, 2);
    }

    void anAuditTellsNeededFromSkippable()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.dlv");
        putBank(path, {{{Slot::First, LevelRef(snakeLevel({"R.a.1...E", "#####.a.#"}))}}});
        QStringList found;
        for (const QJsonArray items =
                 run({"audit", path, "--json"}).json().value("levels")[0]["items"].toArray();
             const QJsonValue item : items) {
            found.append(QString::number(item["cells"][0]["x"].toInt())
                         + item["result"].toString());
            if (item["result"] == "skippable")
                QVERIFY(
                    run({"play", path, "--moves", item["moves"].toString()}).out.contains("won"));
        }
        QCOMPARE(found, (QStringList{"2needed", "4needed", "6skippable"}));
    }
};

TILEWRIGHT_TEST(BotsTest)

} // namespace tw::test

#include "bots_test.moc"

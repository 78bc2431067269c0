#include "io/files/bankfiles.h"
#include "io/replay/replay.h"
#include "tests/app/run.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace tw::test {

/// What the commands say of games with a script, and of the solver's and the bots' figures.
class ScriptCommandsTest : public QObject
{
    Q_OBJECT

    static QJsonValue firstOf(QStringList arguments)
    {
        return run(arguments << "--json").json().value("levels")[0];
    }

    /// It fails on the exit, in line 7.
    static QByteArray lateError()
    {
        return QByteArray(walkingRules).replace("world:win()", "error('late')");
    }

private Q_SLOTS:
    void theLocaleChangesNothing()
    {
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "UTF-8", folder.filePath("de_DE.UTF-8")}),
                 0);
        putTree(folder.filePath("game"),
                caveWith("function step(world)\n"
                         "  local names = { 'apple', 'Box' } table.sort(names)\n"
                         "  world.text = names[1] .. ('/%.1f/'):format(1.5) .. 0.5 .. "
                         "tostring(tonumber('1,5'))\n"
                         "end"));
        QProcess program;
        program.setEnvironment({"LOCPATH=" + folder.path(), "LC_ALL=de_DE.UTF-8"});
        program.start(TILEWRIGHT_PROGRAM, {"play", folder.filePath("game"), "--moves", "R"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAll(), "1 1 1 text=Box/1.5/0.5nil playing\n");
    }

    void aPauseChangesNothing()
    {
        const QTemporaryDir folder;
        putTree(folder.path(),
                caveWith(QByteArray(walkingRules)
                             .replace("    local from",
                                      "print('step') for _ = 1, 2e6 do end local from")));
        QProcess play;
        QProcess solve;
        solve.start(TILEWRIGHT_PROGRAM, {"solve", folder.path(), "--time-limit", "3"});
        play.start(TILEWRIGHT_PROGRAM, {"play", folder.path(), "--moves", "20LRRRRDD"});
        play.setReadChannel(QProcess::StandardError);
        QVERIFY(play.waitForReadyRead());
        QTest::qSleep(30);
        const QStringList both{QString::number(play.processId()),
                               QString::number(solve.processId())};
        QCOMPARE(QProcess::execute("kill", QStringList{"-STOP"} + both), 0);
        QTest::qSleep(3500);
        QCOMPARE(QProcess::execute("kill", QStringList{"-CONT"} + both), 0);
        QVERIFY(play.waitForFinished() && solve.waitForFinished());
        QCOMPARE(play.readAllStandardOutput(), "26 5 3 gems=1 won\n");
        QCOMPARE(solve.exitCode(), 0);
    }

    void aLateErrorComesWithItsLineAndMoves()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), caveWith(lateError()));
        for (const auto &[command, code] : {std::pair("solve", 3), {"bot", 2}, {"audit", 2}}) {
            const Ran ran = run({command, folder.path()});
            QCOMPARE(ran.code, code);
            QVERIFY2((ran.out + ran.err).contains("rules.lua:7: late (after the moves RRRRDD)"),
                     command);
        }
        const QJsonObject error{
            {"file", "rules.lua"}, {"line", 7}, {"message", "late"}, {"moves", "RRRRDD"}};
        QCOMPARE(firstOf({"solve", folder.path()})["error"].toObject(), error);
        QCOMPARE(firstOf({"bot", folder.path(), "--runs", "2"})["error"].toObject(), error);
    }

    void botsFindALateErrorInAGameOfChance()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), caveWith(lateError() + "function start(world) world:random(6) end"));
        const QJsonValue error = firstOf({"bot", folder.path(), "--runs", "3"})["error"];
        QCOMPARE(error["line"].toInt(), 7);
        const Ran played = run({"play", folder.path(), "--moves", error["moves"].toString(),
                                "--seed", QString::number(error["seed"].toInteger())});
        QVERIFY(played.err.contains("rules.lua:7: late"));
    }

    void theRouteIsTheShortestOrSaysThatItMayNotBe()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.xsb"), "#########\n#   #   #\n# $ # . #\n#  $    #\n"
                                          "## # #. #\n#  $ @. #\n#   #   #\n#########\n");
        const QJsonValue level =
            firstOf({"solve", folder.filePath("a.xsb"), "--time-limit", "100"});
        QCOMPARE(level["moves"].toString().size(), 50);
        QCOMPARE(level["shortest"], QJsonValue(true));

        const QString snake = projectPath("resources/samples/snakepp");
        QVERIFY(firstOf({"solve", snake, "-l", "1"})["shortest"].isUndefined());
        QVERIFY(run({"solve", snake, "-l", "1"}).out.contains("solved in at most "));
    }

    void aWrongHintDoesNotMakeALongRouteTheShortest()
    {
        const Level level = firstLevelOf(
            caveWith(walkingRules
                     + "function hopeless(world) return world:has(world:cell(2, 1), 'miner') end"));
        QCOMPARE(level.game->solve(level, {.takesAnyWin = true}).moves.size(), 12);
        const Solution solution = level.game->solve(level, {});
        QCOMPARE(solution.moves.size(), 6);
        QVERIFY(solution.isShortest);
    }

    void crashesAndGiveUpsAreNoDeaths()
    {
        const QTemporaryDir folder;
        const auto reportWith = [&](const QByteArray &elsewhere) {
            // Twenty steps to the right win, and a slip of the fingers goes elsewhere.
            putTree(folder.path(), caveWith("function step(world, key)\n  world.n = world.n + 1\n"
                                            "  if key ~= 'right' then "
                                            + elsewhere
                                            + " end\n"
                                              "  if world.n == 20 then world:win() end\nend\n"
                                              "function hopeless(world) return world.n > 20 end"));
            return firstOf({"bot", folder.path(), "--runs", "30", "--skill", "novice"});
        };
        const QJsonValue crashing = reportWith("error('x')");
        QVERIFY(crashing["crashes"].toInt() > 0);
        QCOMPARE(crashing["crashSpots"][0]["count"], crashing["crashes"]);
        QCOMPARE(crashing["deaths"].toArray(), QJsonArray());
        const QJsonValue stuck = reportWith("world.n = 21");
        QVERIFY(stuck["givenUp"].toInt() > 0);
        QCOMPARE(stuck["givenUp"].toInt() + stuck["wins"].toInt(), 30);
        QCOMPARE(stuck["deaths"].toArray(), QJsonArray());
        const QJsonValue dying = reportWith("world:lose()");
        QVERIFY(dying["wins"].toInt() < 30);
        QCOMPARE(dying["deaths"][0]["count"].toInt() + dying["wins"].toInt(), 30);
    }

    void aBoardWithoutAPlayerHasOneError()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.xsb"), "#####\n# $.#\n#####\n");
        const QJsonArray problems = run({"check", folder.filePath("a.xsb"), "--solve", "--json"})
                                        .json()["problems"]
                                        .toArray();
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0]["code"].toString(), "no-start");
    }

    void aReplayKnowsItsLevelByAllThatAScriptSees()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(faultPath("fingerprint")));
        const QString file = folder.filePath("run.twreplay");
        const auto warnsOn = [&](const char *level) {
            return run({"play", folder.path(), "--replay", file, "-l", level})
                .err.contains("has changed");
        };
        // The stored replay has a partial fingerprint.
        QVERIFY(warnsOn("1") && !warnsOn("2"));

        const Level hard = *openBank(folder.path())->loaded.bank.find(Slot{2})->load();
        putFile(file, writeReplay(Replay::of(hard, {}, *hard.game->parseMoves("R"))));
        QVERIFY(warnsOn("1") && !warnsOn("2"));
        QCOMPARE(run({"play", folder.path(), "--replay", file}).out, "1 1 1 lost\n");
        QCOMPARE(readReplay(bytesOf(file))->fingerprint, "ec5236b27599163e767b035328512a94");
    }

    void aReportNeverReplacesALevel()
    {
        const QTemporaryDir folder;
        const Tree game = caveWith(walkingRules);
        putTree(folder.path(), game);
        for (const auto &entry : game) {
            const QString file = folder.filePath(entry.first);
            QCOMPARE(run({"test", folder.path(), "--record", "--junit", file}).code, 2);
            QCOMPARE(run({"bot", folder.path(), "--map", file, "--force"}).code, 2);
        }
        QCOMPARE(treeOf(folder.path()), game);
    }
};

TILEWRIGHT_TEST(ScriptCommandsTest)

} // namespace tw::test

#include "scriptcommands_test.moc"

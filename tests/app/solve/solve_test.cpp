#include "io/formats/snakepp/levelfiles.h"
#include "io/replay/replay.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class SolveCommandTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString path(const QString &name) const { return m_folder.filePath(name); }
    static Level winnable() { return snakeLevel({"R.a.", "###1", "E..."}); }

    void putLevel(const QString &name, const Level &level) const
    {
        const Result<FileSet> files = snakepp::codec().write(level);
        REQUIRE(files);
        putTree(path(name), treeOf(*files));
    }

private Q_SLOTS:
    void initTestCase()
    {
        putLevel("bank/level1", snakeLevel({"R.A.E"}));
        putLevel("bank/level2", winnable());
        putLevel("bank/menu", snakeLevel({"...."}));
    }

    void answersForEachLevelButTheMenu()
    {
        const Ran ran = run({"solve", path("bank"), "--json"});
        QCOMPARE(ran.code, 1);
        const QJsonArray levels = ran.json()["levels"].toArray();
        QCOMPARE(levels.size(), 2);
        QCOMPARE(levels[0]["result"], "impossible");
        QCOMPARE(levels[0]["x"], 2);
        QVERIFY(levels[0]["moves"].isUndefined());
        QCOMPARE(levels[1]["slot"], 2);
        QCOMPARE(levels[1]["moves"], "..D.L...");
        QCOMPARE(levels[1]["tightestTurn"], 0.286);
        QVERIFY(run({"solve", path("bank"), "-l", "menu"}).out.contains("no End"));
    }

    void exitsWithTheAnswer()
    {
        const QStringList second{"solve", path("bank"), "-l", "2"};
        QCOMPARE(run(second).code, 0);
        QCOMPARE(run(second + QStringList{"--avoid", "0,1", "--avoid", "2, 0"}).code, 1);
        QCOMPARE(run(second + QStringList{"--time-limit", "1e-12"}).code, 3);
        for (const QString option : {"--avoid=2", "--avoid=1,2,3", "--avoid=-1,0", "--avoid=4,0",
                                     "--time-limit=0", "--time-limit=nan", "--time-limit=soon"}) {
            const Ran ran = run(second + QStringList{option});
            QCOMPARE(ran.code, 2);
            QVERIFY(ran.out.isEmpty() && ran.err.contains(option.section(u'=', 0, 0)));
        }
    }

    void playsAReplayOnItsOwnLevel()
    {
        const QString file = projectPath("tests/data/replay/version1.twreplay");
        for (const QString &option : {"--replay=" + file, "--moves=@" + file}) {
            const Ran ran = run({"play", path("bank"), option});
            QCOMPARE(ran.out, "8 0 2 L 4 7 1 on won\n");
            QCOMPARE(ran.err, "");
        }
        putLevel("moved/level1", winnable());
        putLevel("moved/level2", snakeLevel({"R.E"}));
        QCOMPARE(run({"play", path("moved"), "--replay", file}).out, "8 0 2 L 4 7 1 on won\n");

        const Ran changed = run({"play", path("bank"), "-l", "1", "--replay", file});
        QCOMPARE(changed.code, 0);
        QVERIFY(changed.err.contains("has changed"));
        QVERIFY(changed.out.endsWith("lost\n"));
    }

    void startsWhereTheReplayDid()
    {
        const Replay replay = Replay::of(winnable(), {.from = Point{2, 2}}, Moves(2));
        putFile(path("from.twreplay"), writeReplay(replay));
        QVERIFY(
            run({"play", path("bank"), "--replay", path("from.twreplay")}).out.endsWith("won\n"));
    }

    void refusesWhatItCannotPlay()
    {
        putFile(path("plain.txt"), "..D");
        const Ran plain = run({"play", path("bank"), "--replay", path("plain.txt")});
        QCOMPARE(plain.code, 2);
        QVERIFY(plain.err.contains("plain.txt") && plain.err.contains("not a Tilewright replay"));
        QCOMPARE(run({"play", path("bank"), "--moves", ".", "--replay", "x"}).code, 2);
        QVERIFY(run({"play", path("bank"), "--moves", ".", "--mode", "2"})
                    .err.contains("no play modes"));
    }
};

TILEWRIGHT_TEST(SolveCommandTest)

} // namespace tw::test

#include "solve_test.moc"

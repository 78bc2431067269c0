#include "tests/app/writes/workplace.h"

#include <QImage>

namespace tw::test {

/// Installing into a game that changes in between.
class AppendingTest : public QObject
{
    Q_OBJECT

    static void makeGame(const Workplace &at)
    {
        at.makeCampaign("game/res/level", 2);
        at.makeLevel("game/res/level/menu", 7);
        at.makeCampaign("mine", 2, 20);
    }

    static Ran append(const Workplace &at, const QString &name)
    {
        return run({"install", at(name), at("game"), "--append"});
    }

private Q_SLOTS:
    void anUpdateOfTheGameStays_data()
    {
        QTest::addColumn<bool>("appendsAgain");
        QTest::newRow("append, then restore") << true;
        QTest::newRow("restore") << false;
    }

    void anUpdateOfTheGameStays()
    {
        QFETCH(bool, appendsAgain);
        const Workplace at;
        putTree(at.path(), treeOf(faultPath("game-update")));
        QCOMPARE(append(at, "mine").code, 0);
        putTree(at("game"), treeOf(at("update")));
        if (appendsAgain) {
            QVERIFY(append(at, "mine").err.contains("game has changed"));
            QVERIFY(treeOf(at("game/res/level/level3")) == treeOf(at("update/res/level/level3")));
            QVERIFY(treeOf(at("game/res/level/level4")) == treeOf(at("mine/level1")));
        }
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QVERIFY(treeOf(at("game/res")) == treeOf(at("update/res")));
    }

    void anUpdateOverReplacedLevelsIsNeverUndoneUnasked()
    {
        const Workplace at;
        putTree(at.path(), treeOf(faultPath("game-update")));
        const Tree first = treeOf(at("game/res"));
        QCOMPARE(run({"install", at("mine"), at("game")}).code, 0);
        putTree(at("game"), treeOf(at("update")));
        const Tree updated = treeOf(at("game"));
        QVERIFY(append(at, "mine").err.contains("game has changed"));
        QCOMPARE(run({"install", "--restore", at("game")}).code, 2);
        QVERIFY(treeOf(at("game")) == updated);
        QCOMPARE(run({"install", at("mine"), at("game")}).code, 0);
        QVERIFY(treeOf(at("game/tilewright-backup/changed-1")) == treeOf(at("update")));
        QCOMPARE(run({"install", "--restore", at("game")}).code, 2);
        QCOMPARE(run({"install", "--restore", at("game"), "--force"}).code, 0);
        QVERIFY(treeOf(at("game/res")) == first);
    }

    void levelsAreKnownWhereverTheyHaveMoved()
    {
        const Workplace at;
        makeGame(at);
        QCOMPARE(append(at, "mine").code, 0);
        QCOMPARE(run({"bank", at("game"), "insert", "1"}).code, 0);
        const int inserted = at.widthsIn("game").first();
        QCOMPARE(run({"bank", at("game"), "swap", "3", "5"}).code, 0);
        QCOMPARE(append(at, "mine").code, 0);
        QCOMPARE(at.widthsIn("game"), QList<int>({inserted, 8, 9, 20, 21}));
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QCOMPARE(at.widthsIn("game"), QList<int>({inserted, 8, 9}));
    }

    void roomsAreKnownToo()
    {
        const Workplace at;
        at.copyOf(projectPath("resources/samples/jcrawl"), "game/res");
        QCOMPARE(run({"convert", at("game"), at("mine"), "-l", "1-2"}).code, 0);
        QCOMPARE(append(at, "mine").code, 0);
        QCOMPARE(run({"bank", at("game"), "insert", "1"}).code, 0);
        QCOMPARE(append(at, "mine").code, 0);
        QCOMPARE(at.widthsIn("game").size(), 7);
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QCOMPARE(at.widthsIn("game").size(), 5);
        QVERIFY(bytesOf(at("game/res/level.txt")).contains("[levelCount]\r\n5"));
    }

    void eachCampaignReplacesOnlyItself()
    {
        const Workplace at;
        makeGame(at);
        const Tree first = treeOf(at("game"));
        at.makeCampaign("other", 1, 30);
        QCOMPARE(append(at, "mine").code + append(at, "other").code, 0);
        QCOMPARE(at.widthsIn("game"), QList<int>({8, 9, 20, 21, 30}));
        QCOMPARE(run({"bank", at("mine"), "delete", "2"}).code, 0);
        QVERIFY(QDir().rename(at("mine"), at("renamed")));
        const Ran ran = run({"install", at("renamed"), at("game"), "--append", "--json"});
        QCOMPARE(ran.json()["first"], 3);
        QCOMPARE(at.widthsIn("game"), QList<int>({8, 9, 20, 30}));
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QVERIFY(treeOf(at("game")) == first);
    }

    void theGamesOwnNotesStay()
    {
        const Workplace at;
        makeGame(at);
        const auto nameOf = [&](const QString &level) {
            return QJsonValue(
                       run({"info", at("game"), "-l", level, "--json"}).json())["levels"][0]["name"]
                .toString();
        };
        QCOMPARE(run({"note", at("game"), "-l", "2", "--name", "Theirs"}).code, 0);
        QCOMPARE(append(at, "mine").code, 0);
        QCOMPARE(nameOf("2"), "Theirs");
        QCOMPARE(run({"note", at("game"), "-l", "1", "--name", "Later"}).code, 0);
        QCOMPARE(append(at, "mine").err, "");
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QCOMPARE(nameOf("1") + nameOf("2"), "LaterTheirs");
    }

    void theAccountComesFirst()
    {
        const Workplace at;
        makeGame(at);
        putFile(at("game/res/level/level1/music.wav"), "tune");
        const Tree before = treeOf(at("game"));
        const Ran ran = run({"install", at("mine/level1"), at("game"), "--dry-run", "--json"});
        QCOMPARE(at.listed(ran, "replaced"), QStringList{"game/res/level/level1/level.png"});
        QCOMPARE(at.listed(ran, "deleted"),
                 QStringList({"game/res/level/level1/music.wav", "game/res/level/level2/data.txt",
                              "game/res/level/level2/level.png"}));
        QVERIFY(treeOf(at("game")) == before);
    }

    void levelsBehindADeadEndAreWarnedOf()
    {
        const Workplace at;
        makeGame(at);
        QImage last(at("game/res/level/level2/level.png"));
        const QRgb floor = last.pixel(1, 1);
        for (int x = 4; x < last.width() - 1; ++x) {
            for (int y = 1; y < last.height() - 1; ++y)
                last.setPixel(x, y, floor);
        }
        QVERIFY(last.save(at("game/res/level/level2/level.png")));
        QVERIFY(append(at, "mine").err.contains("cannot reach"));
    }

    void aRecordThatHasOnlyNumbersStillWorks()
    {
        const Workplace at;
        putTree(at.path(), treeOf(faultPath("game-update")));
        const Tree first = treeOf(at("game"));
        const Tree appended = treeOf(projectPath("tests/data/install/version1-appended"));
        const auto startAgain = [&] {
            QDir(at("game")).removeRecursively();
            putTree(at("game"), appended);
        };
        startAgain();
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QVERIFY(treeOf(at("game")) == first);

        startAgain();
        at.makeCampaign("edited", 1, 30);
        QCOMPARE(append(at, "edited").code, 0);
        QCOMPARE(at.widthsIn("game").mid(2), QList<int>{30});

        startAgain();
        putTree(at("game"), treeOf(at("update")));
        QVERIFY(append(at, "mine").err.contains("game has changed"));
        QCOMPARE(run({"install", "--restore", at("game")}).code, 2);
        QVERIFY(treeOf(at("game/res")) == treeOf(at("update/res")));
    }
};

TILEWRIGHT_TEST(AppendingTest)

} // namespace tw::test

#include "appending_test.moc"

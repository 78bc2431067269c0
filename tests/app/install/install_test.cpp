#include "io/files/bankfiles.h"
#include "io/install/install.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

#include <sys/wait.h>
#include <unistd.h>

namespace tw::test {

class InstallTest : public QObject
{
    Q_OBJECT

    QString at(const QString &path) const { return m_folder->filePath(path); }
    static QString rooms() { return projectPath("resources/samples/jcrawl"); }

    /// A game with four rooms, and three others of ours in "ours".
    void setUpCrawl() const
    {
        putTree(at("game/res"), treeOf(rooms()));
        putFile(at("game/res/sprites.png"), "art");
        putFile(at("game/game.jar"), "code");
        run({"convert", rooms(), at("ours"), "-l", "2-4"});
    }

    void newSnakeLevel(const QString &path, int side) const
    {
        run({"new", at(path), "--game", "snakepp", "--size", QString("%1x%1").arg(side)});
    }

    /// Runs `action` in a process that dies at its nth step. False if it got to the end.
    static bool diesAt(int step, const std::function<void(const StepGate &)> &action)
    {
        const pid_t child = fork();
        if (child == 0) {
            action([&] {
                if (step-- == 0)
                    _exit(1);
                return true;
            });
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WEXITSTATUS(status) == 1;
    }

    void survivesEveryKill(const std::function<void(const StepGate &)> &action) const
    {
        const Tree before = treeOf(at("game"));
        int step = 0;
        for (; treeOf(at("game")) == before; ++step) {
            QVERIFY(diesAt(step, action));
            REQUIRE(openBank(at("game/res")));
        }
        QVERIFY(step > 10);

        // Only a kill after the last rename may have changed anything, and then all of it.
        const Tree afterKill = treeOf(at("game"));
        QVERIFY(QDir(at("game")).removeRecursively());
        putTree(at("game"), before);
        QVERIFY(!diesAt(step, action));
        QCOMPARE(treeOf(at("game")), afterKill);
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void aBackupOfVersion1StillRestores()
    {
        const Tree kept = treeOf(projectPath("tests/data/install/version1"));
        putTree(at("game"), kept);
        QCOMPARE(run({"install", "--restore", at("game")}).err, QString());
        QCOMPARE(bytesOf(at("game/res/level.txt")),
                 kept.at("tilewright-backup/original/res/level.txt"));
    }

    void init() { m_folder.emplace(); }

    void roomsAreInstalledAndRestored()
    {
        setUpCrawl();
        const Tree first = treeOf(at("game"));
        Tree expected = treeOf(at("ours"));
        expected["sprites.png"] = "art";
        QVERIFY(expected["level.txt"].contains("[levelCount]\r\n3\r\n"));
        // A gap, a count that is too high and a stray one are all put right.
        QFile::rename(at("ours/level2.txt"), at("ours/level5.txt"));
        putFile(at("ours/level1.txt"), expected["level1.txt"] + "[levelCount]\r\n9\r\n");
        QCOMPARE(run({"install", at("ours"), at("game")}).code, 0);
        QCOMPARE(treeOf(at("game/res")), expected);

        QCOMPARE(run({"install", rooms() + "/level3.txt", at("game")}).code, 0);
        QCOMPARE(treeOf(at("game/res")).size(), 2U);
        QCOMPARE(checkedCodes(at("game")), QStringList());
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QCOMPARE(treeOf(at("game")), first);
        QVERIFY(!QFileInfo::exists(at("game/tilewright-backup")));
        QCOMPARE(run({"install", "--restore", at("game")}).code, 2);
    }

    void theMenuStaysAndStraysGo()
    {
        for (const QString name : {"level1", "level2", "level1.bak", "menu"})
            newSnakeLevel("game/res/level/" + name, 9);
        putFile(at("game/res/level/level1/music.wav"), "tune");
        putFile(at("game/res/level/readme.txt"), "hello");
        QDir().mkpath(at("game/res/level/level8"));
        newSnakeLevel("ours/level4", 12);
        const Tree first = treeOf(at("game"));
        QCOMPARE(run({"install", at("ours"), at("game")}).code, 0);
        QCOMPARE(QDir(at("game/res/level")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"level1", "menu", "readme.txt"}));
        QCOMPARE(treeOf(at("game/res/level/level1")), treeOf(at("ours/level4")));

        newSnakeLevel("ours/menu", 14);
        QCOMPARE(run({"install", at("ours"), at("game")}).code, 0);
        QCOMPARE(treeOf(at("game/res/level/menu")), treeOf(at("ours/menu")));
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QCOMPARE(treeOf(at("game")), first);
    }

    void levelsEditedInTheGameAreKept()
    {
        setUpCrawl();
        QCOMPARE(run({"install", at("ours"), at("game")}).code, 0);
        const QByteArray edited = "Mine\r\n" + bytesOf(at("game/res/level1.txt"));
        putFile(at("game/res/level1.txt"), edited);
        QVERIFY(run({"install", "--restore", at("game")}).err.contains("game has changed"));
        QCOMPARE(bytesOf(at("game/res/level1.txt")), edited);
        QCOMPARE(run({"install", "--restore", at("game"), "--force"}).code, 0);
        QCOMPARE(bytesOf(at("game/tilewright-backup/changed-1/res/level1.txt")), edited);
    }

    void refusalsChangeNothing()
    {
        setUpCrawl();
        newSnakeLevel("snake/res/level/level1", 9);
        putFile(at("bad.txt"), bytesOf(rooms() + "/level1.txt").replace("p_,2,6", ""));
        const Tree before = treeOf(at(""));
        QCOMPARE(run({"install", at("bad.txt"), at("game")}).code, 1);
        QCOMPARE(run({"install", at("ours"), at("snake")}).code, 2);
        QCOMPARE(run({"install", at("snake"), at("game"), "--force"}).code, 2);
        QCOMPARE(run({"install", at("ours"), at("game/res")}).code, 2);
        QCOMPARE(run({"install", at("ours"), at("nowhere")}).code, 2);
        QCOMPARE(run({"install", at("ours")}).code, 2);
        QCOMPARE(treeOf(at("")), before);
        QCOMPARE(run({"install", at("bad.txt"), at("game"), "--force"}).code, 0);
    }

    void linksAndDamagedBackupsAreRefused()
    {
        setUpCrawl();
        QFile::link(at("ours/level1.txt"), at("game/res/level4.txt"));
        QVERIFY(run({"install", at("ours"), at("game")}).err.contains("link"));
        QFile::remove(at("game/res/level4.txt"));
        QCOMPARE(run({"install", at("ours"), at("game")}).code, 0);
        QFile::remove(at("game/tilewright-backup/original/res/level2.txt"));
        const Tree before = treeOf(at("game"));
        QCOMPARE(run({"install", "--restore", at("game")}).code, 2);
        QCOMPARE(treeOf(at("game")), before);
    }

    void aKillAtAnyStepLosesNothing()
    {
        setUpCrawl();
        const Tree first = treeOf(at("game"));
        for (const QString &path : {at("ours"), rooms() + "/level1.txt"}) {
            const Bank bank = openBank(path)->loaded.bank;
            survivesEveryKill([&](const StepGate &gate) {
                std::ignore = planInstall({bank, path, at("game")})->commit(gate);
            });
            putFile(at("game/res/level9.txt"), "added by hand");
        }
        survivesEveryKill([&](const StepGate &gate) {
            std::ignore = planRestore(at("game"), ChangedGame::Undo)->commit(gate);
        });
        QDir(at("game/tilewright-backup")).removeRecursively();
        QCOMPARE(treeOf(at("game")), first);
    }

    void theRealGamesGetTheirBytesBack()
    {
        NEEDS_REFERENCE_DATA();
        for (const auto &[game, levels] : {std::pair("snakepp", "res/level"), {"jcrawl", "res"}}) {
            const QString shipped = referencePath(game + QString("/shipped"));
            const QString installed = at(game) + u'/' + levels;
            const QString three = at(game) + "-three";
            putTree(installed, treeOf(shipped));
            QCOMPARE(run({"convert", shipped, three, "-l", "3-5"}).code, 0);
            Tree expected = treeOf(three);
            for (const auto &[name, bytes] : treeOf(shipped + "/menu"))
                expected["menu/" + name] = bytes;
            for (int round = 0; round < 2; ++round) {
                QCOMPARE(run({"install", three, at(game)}).code, 0);
                QCOMPARE(treeOf(installed), expected);
            }
            QCOMPARE(run({"install", "--restore", at(game)}).code, 0);
            QCOMPARE(treeOf(installed), treeOf(shipped));
        }
    }
};

TILEWRIGHT_TEST(InstallTest)

} // namespace tw::test

#include "install_test.moc"

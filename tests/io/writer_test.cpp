#include "io/disk/disksource.h"
#include "io/disk/journal.h"
#include "io/disk/lock.h"
#include "io/files/bankfiles.h"
#include "model/bank/slotedits.h"
#include "tests/support/child.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDir>

#include <thread>

namespace tw::test {

class WriterTest : public QObject
{
    Q_OBJECT

    /// Three levels, each with a file of its own.
    static Tree campaign()
    {
        Bank bank;
        for (int number = 1; number <= 3; ++number) {
            Level level = snakeLevel({"R" + QString(number, u'.') + "E"}, number);
            level.attachments[QString("art/%1.txt").arg(number)] = Blob(QByteArray::number(number));
            bank.put(Slot{number}, LevelRef(level));
        }
        return treeOf((*chooseFormat(bank, {}))->write(bank, {})->files);
    }

    /// Renumbers the campaign in `folder`, so that it grows or shrinks.
    static Status renumber(const QString &folder, bool grows, const StepGate &gate)
    {
        Opened opened = *openBank(folder);
        Bank &bank = opened.loaded.bank;
        std::ignore = grows ? insertLevel(bank, Slot::First, LevelRef(snakeLevel({"ER"})), 9)
                            : deleteLevel(bank, Slot::First);
        closeGaps(bank);
        return Store(folder, opened.loaded.files)
            .save(opened.format->write(bank, {.isInPlace = true})->files, gate);
    }

    /// A gate that kills the process at that step.
    static StepGate deathAt(const QString &fatal)
    {
        return [left = fatal.toInt()]() mutable {
            if (--left == 0)
                dieAtOnce();
            return true;
        };
    }

    static inline const Child renumbering{"renumber", [](const QStringList &words) {
                                              std::ignore = renumber(words[0], words[1] == "grows",
                                                                     deathAt(words[2]));
                                          }};
    static inline const Child dyingMidSwap{
        "die-mid-swap", [](const QStringList &words) {
            std::ignore = renumber(words[0], true, [&] {
                return !QFileInfo::exists(words[0] + "/level4/level.png") || deathAt("1")();
            });
        }};
    static inline const Child recovering{"recover", [](const QStringList &words) {
                                             std::ignore =
                                                 recoverFolder(words[0], deathAt(words[1]));
                                         }};
    /// Holds a lock until its input ends.
    static inline const Child locking{
        "lock", [](const QStringList &words) {
            const Result<Lock> lock =
                Lock::take({{words[0], words[1] == "write" ? Access::Write : Access::Read}});
            std::puts(lock ? "locked" : "refused");
            std::fflush(stdout);
            std::getchar();
        }};

    static QStringList namesIn(const QString &folder)
    {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void aFaultAtAnyStepLosesNothing_data()
    {
        QTest::addColumn<bool>("grows");
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("insert, failing") << true << false;
        QTest::newRow("insert, killed") << true << true;
        QTest::newRow("delete, failing") << false << false;
        QTest::newRow("delete, killed") << false << true;
    }

    void aFaultAtAnyStepLosesNothing()
    {
        QFETCH(bool, grows);
        QFETCH(bool, isKilled);
        const Tree before = campaign();
        const QTemporaryDir whole;
        putTree(whole.path(), before);
        int steps = 0;
        REQUIRE(renumber(whole.path(), grows, [&] { return ++steps > 0; }));
        const Tree after = treeOf(whole.path());
        QCOMPARE(namesIn(whole.path()).size(), grows ? 4 : 2);
        QVERIFY(steps > 20);

        for (int fatal = 1; fatal <= steps; ++fatal) {
            const QTemporaryDir folder;
            putTree(folder.path(), before);
            bool isSaved = false;
            if (int step = 0; !isKilled) {
                isSaved = static_cast<bool>(
                    renumber(folder.path(), grows, [&] { return ++step != fatal; }));
            } else {
                QVERIFY(renumbering.dies(
                    {folder.path(), grows ? "grows" : "shrinks", QString::number(fatal)}));
                QVERIFY(
                    namesIn(folder.path()).filter(QRegularExpression("^level(?!\\d+$)")).isEmpty());
                REQUIRE(openBank(folder.path()));
                isSaved = treeOf(folder.path()) == after;
            }
            QVERIFY2(treeOf(folder.path()) == (isSaved ? after : before),
                     qPrintable(QString::number(fatal)));
            QCOMPARE(namesIn(folder.path()).size(), isSaved ? namesIn(whole.path()).size() : 3);
        }
    }

    void aKillWhileRollingBackLosesNothingEither()
    {
        const Tree before = campaign();
        int fatal = 0;
        for (bool hasDied = true; hasDied;) {
            const QTemporaryDir folder;
            putTree(folder.path(), before);
            QVERIFY(dyingMidSwap.dies({folder.path()}));
            hasDied = recovering.dies({folder.path(), QString::number(++fatal)});
            REQUIRE(openBank(folder.path()));
            QVERIFY(treeOf(folder.path()) == before);
        }
        QVERIFY(fatal > 10);
    }

    void aShortWriteLeavesBothFilesAsTheyWere()
    {
        const QTemporaryDir folder;
        const Tree before{{"data.txt", "old"}, {"level.png", "old"}};
        putTree(folder.path(), before);
        Hold limit = limitFileSize(4096);
        if (!limit)
            QSKIP("This system cannot limit the size of a file.");
        const Status saved = commitChanges(
            folder.path(), {{"data.txt", Blob("new")}, {"level.png", Blob(QByteArray(9000, 'x'))}});
        limit.reset();
        QVERIFY(!saved && saved.error().file.endsWith("level.png")
                && saved.error().cause.contains("too large"));
        QVERIFY(treeOf(folder.path()) == before);
    }

    void linksAndPermissionsStayThroughManySaves()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("real/data.txt"), "old");
        QFile::setPermissions(folder.filePath("real/data.txt"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeGroup);
        const QFile::Permissions permissions = QFile::permissions(folder.filePath("real/data.txt"));
        QDir(folder.path()).mkdir("level");
        NEEDS_LINK("../real/data.txt", folder.filePath("level/data.txt"));
        for (int i = 0; i < 50; ++i)
            REQUIRE(writeFile(folder.filePath("level/data.txt"), QByteArray::number(i)));
        QVERIFY(QFileInfo(folder.filePath("level/data.txt")).isSymLink());
        QVERIFY(treeOf(folder.path()) == (Tree{{"level/data.txt", "49"}, {"real/data.txt", "49"}}));
        QCOMPARE(QFile::permissions(folder.filePath("real/data.txt")), permissions);
    }

    void readOnlyIsRefusedBeforeAnythingChanges()
    {
        const QTemporaryDir folder;
        const Tree before{{"a/data.txt", "old"}, {"b/level.png", "old"}};
        putTree(folder.path(), before);
        for (const QString locked : {"b/level.png", "b"}) {
            if (locked == "b" && thisSystem() == System::Windows)
                continue; // where a folder's read-only mark does not protect it
            const QFile::Permissions usual = QFile::permissions(folder.filePath(locked));
            QFile::setPermissions(folder.filePath(locked), QFile::ReadOwner | QFile::ExeOwner);
            const Status saved = commitChanges(
                folder.path(), {{"a/data.txt", Blob("new")}, {"b/level.png", Blob("new")}});
            QFile::setPermissions(folder.filePath(locked), usual);
            QVERIFY(!saved && saved.error().file.endsWith(locked)
                    && saved.error().cause.contains("read-only"));
            QVERIFY(treeOf(folder.path()) == before);
        }
    }

    void whatCannotMoveWithItsLevelStopsTheSave_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("linked folder") << "link to a folder";
        QTest::newRow("repository") << "left behind";
        QTest::newRow("name in Latin-1") << "cannot go with its level";
    }

    void whatCannotMoveWithItsLevelStopsTheSave()
    {
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("campaign");
        putTree(path, campaign());
        putFile(folder.filePath("shared/common.txt"), "both");
        if (cause.contains("behind"))
            putFile(path + "/level3/.git/HEAD", "main");
        else if (cause.contains("link") ? !makeLink("../../shared", path + "/level1/linked")
                                        : !putFileNamedInLatin1(path + "/level3"))
            QSKIP("That cannot be made here.");
        const Tree before = treeOf(folder.path());
        const Status saved = renumber(path, false, {});
        removeFileNamedInLatin1(path + "/level3");
        QVERIFY2(failureOf(saved).contains(cause), qPrintable(failureOf(saved)));
        QVERIFY(treeOf(folder.path()) == before);
    }

    void anAttachmentChangedOutsideIsNeverCutOrMixedUp()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("a/song"), "short");
        const Blob song = *DiskSource().file(folder.filePath("a/song"));
        Store store(folder.path(), {{"a/song", song}});
        putFile(folder.filePath("a/song"), "much longer");
        QVERIFY(!store.save({{"b/song", song}}));
        REQUIRE(store.save({{"a/song", song}}));
        REQUIRE(store.save({{"b/song", song}}));
        QVERIFY(treeOf(folder.path()) == (Tree{{"b/song", "much longer"}}));
    }

    void aFileThatTheGameHoldsOpenIsSavedWhollyOrNotAtAll()
    {
        const QTemporaryDir folder;
        const Tree before = campaign();
        putTree(folder.path(), before);
        Hold hold = holdOpen(folder.filePath("level2/level.png"), Holder::Game);
        QVERIFY(hold);
        if (thisSystem() == System::Windows) {
            const QString failure = failureOf(renumber(folder.path(), true, {}));
            QVERIFY2(failure.contains("level2/level.png: Another program has it open"),
                     qPrintable(failure));
            QVERIFY(treeOf(folder.path()) == before);
            // One that lets go in time only delays the save.
            const std::jthread letGo([&] {
                QThread::msleep(500);
                hold.reset();
            });
            REQUIRE(renumber(folder.path(), true, {}));
        } else {
            REQUIRE(renumber(folder.path(), true, {}));
        }
        QCOMPARE(namesIn(folder.path()), QStringList({"level1", "level2", "level3", "level4"}));
        QCOMPARE(bytesOf(folder.filePath("level3/level.png")), before.at("level2/level.png"));
    }

    void aVirusScannerDoesNotStopASave()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("bank.dlv"), "old");
        Hold hold = holdOpen(folder.filePath("bank.dlv"), Holder::Scanner);
        QVERIFY(hold);
        REQUIRE(writeFile(folder.filePath("bank.dlv"), "new"));
        hold.reset();
        QVERIFY(treeOf(folder.path()) == (Tree{{"bank.dlv", "new"}}));
    }

    void recoveryWaitsForAFileThatItCannotRead()
    {
        const QTemporaryDir folder;
        const Tree before = campaign();
        putTree(folder.path(), before);
        QVERIFY(dyingMidSwap.dies({folder.path()}));
        Hold hold = holdOpen(folder.filePath("level4/level.png"), Holder::Backup);
        QVERIFY(hold);
        QCOMPARE(failureOf(openBank(folder.path())).contains("level4/level.png"),
                 thisSystem() == System::Windows);
        hold.reset();
        REQUIRE(openBank(folder.path()));
        QVERIFY(treeOf(folder.path()) == before);
    }

    void aLockKeepsOtherProcessesOutUntilItsOwnerDies()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Уровни");
        QVERIFY(QDir().mkpath(path + "/level1"));
        const auto canTake = [](const QString &wanted, Access access) {
            return static_cast<bool>(
                Lock::take({{wanted, access}}, {}, std::chrono::milliseconds(50)));
        };
        for (const bool isWriter : {true, false}) {
            const std::unique_ptr<QProcess> other =
                locking.start({path, isWriter ? "write" : "read"});
            QVERIFY(other->waitForReadyRead() && other->readAll().startsWith("locked"));
            QVERIFY(!canTake(path + "/level1/..", Access::Write));
            QCOMPARE(canTake(path, Access::Read), !isWriter);
            QCOMPARE(canTake(path + "/level1", Access::Write), !isWriter);
            other->kill();
            QVERIFY(other->waitForFinished());
            QTRY_VERIFY(canTake(path, Access::Write));
        }
        QCOMPARE(namesIn(path), QStringList{"level1"});
    }

    void aLongPathInAnyScriptIsLikeAnyOther()
    {
        const QTemporaryDir folder;
        const QString path = folder.path() + QString("/Уровни é 家 0123456789").repeated(15);
        const Tree before = campaign();
        putTree(path, before);
        REQUIRE(renumber(path, true, {}));
        QCOMPARE(namesIn(path).size(), 4);
        REQUIRE(renumber(path, false, {}));
        QVERIFY(treeOf(path) == before);
    }

    void namesThatDifferInCaseNeverOverwriteEachOther()
    {
        const QTemporaryDir folder;
        const Tree before{{"Music.wav", "old"}};
        putTree(folder.path(), before);
        const bool ignoresCase = QFileInfo::exists(folder.filePath("MUSIC.WAV"));
        for (const QString name : {"Music.wav", "Other.wav"}) {
            const Status saved =
                commitChanges(folder.path(), {{name, Blob("one")}, {name.toLower(), Blob("two")}});
            QCOMPARE(failureOf(saved).contains("letter case"), ignoresCase);
            QVERIFY(ignoresCase ? treeOf(folder.path()) == before
                                : bytesOf(folder.filePath(name)) == "one");
        }
    }

    void aFileCanChangeTheCaseOfItsName()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("Music.wav"), "old");
        REQUIRE(commitChanges(folder.path(), {{"music.wav", Blob("new")}, {"Music.wav"}}));
        QVERIFY(treeOf(folder.path()) == (Tree{{"music.wav", "new"}}));
    }

    void aNameThatWindowsForbidsIsRefusedThere_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isInside");
        for (const char *name :
             {"CON", "nul.txt", "a/Com1 .png", "LPT9/a", "ab:c", "end.", "end /a", "a?", "a\\b"})
            QTest::newRow(name) << name << true;
        for (const char *name : {"..\\x", "a\\..\\..\\x", "C:x", "\\x", "a/.. /x"})
            QTest::newRow(name) << name << false;
    }

    void aNameThatWindowsForbidsIsRefusedThere()
    {
        QFETCH(QString, name);
        QFETCH(bool, isInside);
        QCOMPARE(staysInside(name), isInside);
        QVERIFY(!suitsWindows(name) && suitsWindows("console/.nul/com10..é.txt"));
        const QTemporaryDir folder;
        const Status saved =
            commitChanges(folder.filePath("in"), {{"first", Blob("1")}, {name, Blob("2")}});
        const Tree written{{"in/first", "1"}, {"in/" + name, "2"}};
        QCOMPARE(!saved, thisSystem() == System::Windows);
        QVERIFY(treeOf(folder.path()) == (saved ? written : Tree()));
    }

    void theRootOfADiskIsItsOwnFolder()
    {
        const QString root = QDir::rootPath();
        QCOMPARE(folderOf(root + "bank.dlv"), root);
        QCOMPARE(folderOf(root), root);
        QCOMPARE(joinPath("levels", root + "sheet.png"), root + "sheet.png");
        QVERIFY(!DiskSource().folderAbove(root));
    }

    void aJournalNeverReachesOutsideItsFolder()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("mine.txt"), "mine");
        const Journal journal{
            {},
            "ab",
            {{Journal::Action::Create, "../mine.txt", false, *Journal::digestOf(Blob("mine"))}}};
        putFile(folder.filePath("download/" + Journal::activeName), journal.encode());
        QVERIFY(!recoverFolder(folder.filePath("download")));
        QCOMPARE(bytesOf(folder.filePath("mine.txt")), "mine");
    }
};

TILEWRIGHT_TEST(WriterTest)

} // namespace tw::test

#include "writer_test.moc"

#include "io/disk/bankfiles.h"
#include "io/disk/disksource.h"
#include "io/disk/journal.h"
#include "model/bank/slotedits.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDir>

#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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

    /// Runs `work` in a process that is killed at that step. False if it had fewer.
    static bool diesAtStep(int fatal, const std::function<Status(const StepGate &)> &work)
    {
        const pid_t child = fork();
        if (int step = 0; child == 0) {
            std::ignore = work([&] { return ++step != fatal || raise(SIGKILL) != 0; });
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    }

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
                QVERIFY(diesAtStep(fatal, [&](const StepGate &gate) {
                    return renumber(folder.path(), grows, gate);
                }));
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
            QVERIFY(diesAtStep(1, [&](const StepGate &gate) {
                return renumber(folder.path(), true, [&] {
                    return !QFileInfo::exists(folder.filePath("level4/level.png")) || gate();
                });
            }));
            hasDied = diesAtStep(
                ++fatal, [&](const StepGate &gate) { return recoverFolder(folder.path(), gate); });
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
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Status saved = commitChanges(
            folder.path(), {{"data.txt", Blob("new")}, {"level.png", Blob(QByteArray(9000, 'x'))}});
        setrlimit(RLIMIT_FSIZE, &usual);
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
        QVERIFY(QFile::link("../real/data.txt", folder.filePath("level/data.txt")));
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
        const QByteArray latin = QFile::encodeName(path) + "/level3/Zo\xeb";
        if (cause.contains("link"))
            QFile::link("../../shared", path + "/level1/linked");
        else if (cause.contains("behind"))
            putFile(path + "/level3/.git/HEAD", "main");
        else
            std::fclose(std::fopen(latin, "w"));
        const Tree before = treeOf(folder.path());
        const Status saved = renumber(path, false, {});
        std::remove(latin);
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

    void aJournalNeverReachesOutsideItsFolder()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("mine.txt"), "mine");
        const Journal journal{
            {}, "ab", {{Journal::Action::Create, "../mine.txt", false, Journal::digestOf("mine")}}};
        putFile(folder.filePath("download/" + Journal::activeName), journal.encode());
        QVERIFY(!recoverFolder(folder.filePath("download")));
        QCOMPARE(bytesOf(folder.filePath("mine.txt")), "mine");
    }
};

TILEWRIGHT_TEST(WriterTest)

} // namespace tw::test

#include "writer_test.moc"

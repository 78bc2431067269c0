#include "editor/document/bankdocument.h"
#include "io/disk/lock.h"
#include "tests/app/faults/scratch.h"

#include <QProcess>

#include <list>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tw::test {

/// Files that other programs and other users have a hand in.
class SharingTest : public QObject
{
    Q_OBJECT

    static std::multiset<QByteArray> levelsOf(const QString &path)
    {
        std::multiset<QByteArray> levels;
        for (const QJsonArray all =
                 run({"info", path, "--json", "--cells"}).json()["levels"].toArray();
             const QJsonValue level : all)
            levels.insert(QJsonDocument(level["cells"].toArray()).toJson());
        return levels;
    }

    /// Root reads everything, so it steps down first.
    static Ran runAsOrdinaryUser(const QStringList &arguments)
    {
        QProcess process;
        process.setChildProcessModifier([] {
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && setuid(nobody) != 0)
                _exit(99);
        });
        // The project may lie in a folder that only root can enter.
        QFile program(TILEWRIGHT_PROGRAM);
        program.open(QIODevice::ReadOnly);
        process.start(QString("/proc/self/fd/%1").arg(program.handle()), arguments);
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    static QByteArray outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

private Q_SLOTS:
    void processesAtOnceLoseNoLevelAndNoChange_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString name : {"campaign", "bank.dlv"})
            QTest::newRow(qPrintable(name)) << name;
    }

    void processesAtOnceLoseNoLevelAndNoChange()
    {
        const Scratch folder;
        QFETCH(QString, name);
        const QString path = folder.filePath(name);
        QCOMPARE(run({"convert", projectPath("resources/samples/snakepp"), path, "-l", "1-4"}).code,
                 0);
        std::multiset<QByteArray> expected = levelsOf(path);
        QCOMPARE(run({"new", folder.filePath("new.dlv"), "--game", "snakepp"}).code, 0);
        const QByteArray fresh = *levelsOf(folder.filePath("new.dlv")).begin();
        std::list<QProcess> processes;
        for (int round = 0; round < 5; ++round) {
            for (const QString operation : {"swap 1 2", "swap 2 3", "append", "swap 1 4"})
                processes.emplace_back().start(TILEWRIGHT_PROGRAM,
                                               QStringList{"bank", path} + operation.split(u' '));
            processes.emplace_back().start(TILEWRIGHT_PROGRAM, {"check", "--fix", path});
        }
        int accepted = 0;
        for (QProcess &process : processes) {
            QVERIFY(process.waitForFinished(-1));
            const QByteArray said = process.readAllStandardError();
            QVERIFY2(process.exitCode() == 0 || said.contains("has locked this folder"), said);
            accepted += process.exitCode() == 0 ? 1 : 0;
            if (process.exitCode() == 0 && process.arguments().contains("append"))
                expected.insert(fresh);
        }
        QVERIFY(accepted > 5);
        QVERIFY(levelsOf(path) == expected);
    }

    void aHeldLockIsNamedAndTheWaitEnds()
    {
        const Scratch folder;
        sys::FolderLock other(folder.path());
        QVERIFY(*other.tryLock(sys::LockKind::Exclusive));
        const Result<Lock> timedOut =
            Lock::take({{folder.path()}}, {}, std::chrono::milliseconds(20));
        QVERIFY(!timedOut && timedOut.error().file == folder.path());
        QVERIFY(!Lock::take({{folder.filePath("new.dlv"), Access::Write}}, [] { return false; }));
    }

    void theContentDecidesWhetherAFileHasChanged()
    {
        const Scratch folder;
        const QString data = folder.campaign() + "/level1/data.txt";
        BankDocument document(*openBank(folder.filePath("campaign")));
        const FileSet files = *document.filesToSave();
        struct stat before{};
        stat(qPrintable(data), &before);
        putFile(data, bytesOf(data).replace("snakeSpeed", "SnakeSpeed"));
        utimensat(AT_FDCWD, qPrintable(data), std::array{before.st_atim, before.st_mtim}.data(), 0);
        QCOMPARE(document.conflicts(files), QStringList{data});
        QVERIFY(!document.saveOver({}, files));
        REQUIRE(document.saveOver({data}, files));
    }

    void anAclIsKept()
    {
        const Scratch folder;
        const QString path = folder.copyOf(projectPath("resources/samples/defektris.dlv"));
        QCOMPARE(QProcess::execute("setfacl", {"-m", "u:65534:rw,g::r", path}), 0);
        const QByteArray before = outputOf("getfacl", {"-p", path});
        QCOMPARE(run({"bank", path, "swap", "1", "2"}).code, 0);
        QCOMPARE(outputOf("getfacl", {"-p", path}), before);
    }

    void whatCannotBeReadStopsTheJob()
    {
        const Scratch folder;
        const QString campaign = folder.campaign();
        chmod(qPrintable(folder.path()), 0777);
        for (const QString name : {"/level3", "/menu", "/level1/data.txt"}) {
            chmod(qPrintable(campaign + name), 0);
            const Ran ran = runAsOrdinaryUser({"convert", campaign, folder.filePath("a.zip")});
            QVERIFY2(ran.code == 2 && ran.err.contains(name) && ran.err.contains("ermission"),
                     qPrintable(ran.err));
            chmod(qPrintable(campaign + name), 0755);
        }
        QDir(campaign + "/level3").removeRecursively();
        QVERIFY(QFile::link("nowhere", campaign + "/level3"));
        QCOMPARE(run({"convert", campaign, folder.filePath("a.zip")}).code, 2);
    }

    void aDamagedJournalConcernsOnlyItsOwnFolder()
    {
        const Scratch folder;
        const QString campaign = folder.campaign("a/campaign");
        putFile(folder.filePath(".tilewright-journal"), "rubbish");
        QCOMPARE(run({"bank", campaign, "swap", "1", "2"}).code, 0);
        putFile(campaign + "/.tilewright-journal", "rubbish");
        QVERIFY(run({"check", campaign}).err.contains(".tilewright-journal"));
    }

    void outputThatCannotBeWrittenIsAFailure()
    {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(TILEWRIGHT_PROGRAM, {"info", "--json", faultPath("solid-wall")});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 2);
    }
};

TILEWRIGHT_TEST(SharingTest)

} // namespace tw::test

#include "sharing_test.moc"

#include "editor/document/bankdocument.h"
#include "editor/widgets/progress.h"
#include "editor/widgets/progresssheet.h"
#include "tests/editor/fixture.h"

#include <QApplication>
#include <QThread>

namespace tw::test {

/// Work that takes long shows progress and can be cancelled.
class SlowWorkTest : public QObject
{
    Q_OBJECT

    /// Presses Cancel as soon as progress is shown, and notes that.
    struct Canceller
    {
        Canceller()
        {
            QObject::connect(&poll, &QTimer::timeout, [this] {
                for (const QWidget *widget : QApplication::allWidgets()) {
                    if (qobject_cast<const ProgressSheet *>(widget)) {
                        clickButton(*widget, "Cancel");
                        hasPressed = true;
                    }
                }
            });
            poll.start(10);
        }

        QTimer poll;
        std::atomic<bool> hasPressed = false;
    };

private Q_SLOTS:
    void aJobRunsOnePieceAtATimeAndGivesOnlyTheLastResult()
    {
        std::atomic<bool> hasFirstEnded = false;
        std::atomic<bool> hasSecondRun = false;
        QStringList taken;
        const auto take = [&](const QString &result) { taken.append(result); };
        Job job;
        job.start(
            [&](const std::stop_token &stop) {
                while (!stop.stop_requested())
                    QThread::msleep(1);
                QThread::msleep(20);
                hasFirstEnded = true;
                return QString("first");
            },
            take);
        job.start(
            [&] {
                hasSecondRun = true;
                return QString("second");
            },
            take);
        job.start([&] { return QString(hasFirstEnded ? "third" : "too early"); }, take);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(taken, QStringList{"third"});
        QVERIFY(!hasSecondRun);
    }

    void aJobsResultIsHeldBackDuringAWait()
    {
        bool isTaken = false;
        Job job;
        job.start([] { return true; }, [&](bool result) { isTaken = result; });
        job.waitForEnd();
        QVERIFY(computeWithProgress(nullptr, "…", [] { QThread::msleep(150); }));
        QVERIFY(!isTaken && job.isRunning());
        QTRY_VERIFY(isTaken);
    }

    void aBrokenAssumptionIsLoggedAndChangesNothing()
    {
        Editor editor(snakeLevel({"R.E"}));
        QTest::ignoreMessage(QtCriticalMsg,
                             QRegularExpression("bankrepair.cpp:\\d+: a broken assumption"));
        editor.workspace.document()->applyFix({.code = "has-no-fix"});
        QCOMPARE(editor.steps(), 0);
    }

    void cancelledWorkIsToldToStop()
    {
        const Canceller canceller;
        const auto hasStopped = std::make_shared<std::atomic<bool>>();
        const std::optional<int> result =
            runWithProgress(nullptr, "…", [hasStopped](const std::stop_token &stop) {
                while (!stop.stop_requested())
                    QThread::msleep(1);
                *hasStopped = true;
                return 1;
            });
        QVERIFY(!result && canceller.hasPressed);
        QTRY_VERIFY(*hasStopped);
    }

    void nothingElseHappensDuringAWaitAndEscEndsIt()
    {
        Editor editor(snakeLevel({"R.E"}));
        QTimer poll;
        std::atomic<bool> hasTried = false;
        connect(&poll, &QTimer::timeout, this, [&] {
            if (!editor.window.findChild<ProgressSheet *>())
                return;
            poll.stop();
            QTest::mouseClick(&editor.canvas, Qt::LeftButton);
            QTest::keyClick(&editor.canvas, Qt::Key_L, Qt::ControlModifier);
            QTest::keyClick(&editor.canvas, Qt::Key_Escape);
            hasTried = true;
        });
        poll.start(10);
        QVERIFY(!computeWithProgress(&editor.window, "…", [&] {
            while (!hasTried)
                QThread::msleep(1);
        }));
        QVERIFY(editor.steps() == 0 && editor.canvas.hasFocus());
    }

    void aCancelledSaveChangesNothing()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(projectPath("resources/samples/snakepp")));
        const Tree before = treeOf(folder.path());
        Editor editor(folder.path());
        editor.command("bank.insert");
        Document &document = *editor.workspace.document();

        Canceller canceller;
        const auto slowly = [&](const std::function<Status(const StepGate &)> &write) {
            return writeWithProgress(&editor.window, "…", [&](const StepGate &gate) {
                // The disk stalls once it has begun to swap the files.
                return write([&] {
                    while (QFileInfo::exists(folder.filePath("level11")) && gate())
                        QThread::msleep(1);
                    return gate();
                });
            });
        };
        QVERIFY(!document.save(*document.filesToSave(), slowly) && canceller.hasPressed);
        QVERIFY(treeOf(folder.path()) == before && document.isModified());
        canceller.poll.stop(); // on a slow machine the next save shows its Cancel too
        editor.keys("Ctrl+S");
        QVERIFY(QFileInfo::exists(folder.filePath("level11/level.png")) && !document.isModified());
    }
};

TILEWRIGHT_TEST(SlowWorkTest)

} // namespace tw::test

#include "slow_test.moc"

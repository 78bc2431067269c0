#include "editor/document/bankdocument.h"
#include "editor/widgets/progress.h"
#include "tests/editor/fixture.h"

#include <QApplication>
#include <QProgressDialog>
#include <QThread>

namespace tw::test {

/// Work that takes long shows progress and can be cancelled.
class SlowWorkTest : public QObject
{
    Q_OBJECT

    /// Presses Cancel as soon as a progress dialog is there, and notes that.
    struct Canceller
    {
        Canceller()
        {
            QObject::connect(&poll, &QTimer::timeout, [this] {
                if (const auto *dialog =
                        qobject_cast<QProgressDialog *>(QApplication::activeModalWidget())) {
                    clickButton(*dialog, "Cancel");
                    hasPressed = true;
                }
            });
            poll.start(10);
        }

        QTimer poll;
        std::atomic<bool> hasPressed = false;
    };

private Q_SLOTS:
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

    void aCancelledSaveChangesNothing()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(projectPath("resources/samples/snakepp")));
        const Tree before = treeOf(folder.path());
        Editor editor(folder.path());
        editor.command("bank.insert");
        Document &document = *editor.workspace.document();

        const Canceller canceller;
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
        editor.keys("Ctrl+S");
        QVERIFY(QFileInfo::exists(folder.filePath("level11/level.png")) && !document.isModified());
    }
};

TILEWRIGHT_TEST(SlowWorkTest)

} // namespace tw::test

#include "slow_test.moc"

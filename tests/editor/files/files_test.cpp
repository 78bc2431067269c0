#include "app/start/launch.h"
#include "editor/document/schemedocument.h"
#include "editor/document/unasked.h"
#include "editor/files/recoveryfiles.h"
#include "editor/play/highscores.h"
#include "io/files/bankfiles.h"
#include "tests/editor/fixture.h"
#include "tests/support/system.h"

#include <QDropEvent>
#include <QFileOpenEvent>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>

namespace tw::test {

/// Nothing is lost: through saves, failures, other programs and crashes.
class FilesTest : public QObject
{
    Q_OBJECT

    static void write(const QString &path, const QStringList &rows)
    {
        putBank(path, Bank::of(snakeLevel(rows)));
    }

    static QString copyOfSample(const QTemporaryDir &folder, const QString &sample)
    {
        putTree(folder.filePath("copy é"), treeOf(projectPath("resources/samples/" + sample)));
        return folder.filePath("copy é");
    }

    /// What a crash would leave behind now.
    static Tree recoveryFiles(Editor &editor)
    {
        editor.window.autosave().copyAside();
        std::ignore =
            QTest::qWaitFor([&] { return !editor.window.autosave().isCopying(); }, 60'000);
        Tree tree = treeOf(Autosave::home());
        std::erase_if(tree, [](const auto &file) { return file.first.endsWith(".lock"); });
        return tree;
    }

private Q_SLOTS:
    void paintSaveUndoSaveGivesTheFirstBytes_data()
    {
        QTest::addColumn<QString>("sample");
        for (const QString sample : {"snakepp", "jcrawl"})
            QTest::newRow(qPrintable(sample)) << sample;
    }

    void paintSaveUndoSaveGivesTheFirstBytes()
    {
        QFETCH(QString, sample);
        const QTemporaryDir folder;
        const QString path = copyOfSample(folder, sample);
        const Tree first = treeOf(path);
        Editor editor(path);
        editor.keys(". level.flip-h Ctrl+S");
        const Tree saved = treeOf(path);
        QCOMPARE(std::ranges::count_if(
                     saved, [&](const auto &file) { return first.at(file.first) != file.second; }),
                 1);
        editor.keys("Ctrl+Z Ctrl+S");
        QVERIFY(treeOf(path) == first);
    }

    void soDoesEveryOtherFormat()
    {
        for (const char *name : {"bank.dlv", "pack.zip", "map.tmj"}) {
            const QTemporaryDir folder;
            write(folder.filePath(name), {"R..E"});
            const Tree first = treeOf(folder.path());
            Editor editor(folder.filePath(name));
            editor.keys("level.flip-h Ctrl+S");
            QVERIFY(treeOf(folder.path()) != first);
            editor.keys("Ctrl+Z Ctrl+S");
            QVERIFY2(treeOf(folder.path()) == first, name);
        }
    }

    void aSaveThatFailsPartWayKeepsTheEdits()
    {
        const QTemporaryDir folder;
        const QString path = copyOfSample(folder, "jcrawl");
        const Tree before = treeOf(path);
        Editor editor(path);
        QCOMPARE(recentPaths(), QStringList{path});
        editor.keys("level.flip-h");
        Hold limit = limitFileSize(350);
        if (!limit)
            QSKIP("This system cannot limit the size of a file.");
        editor.expect([&](QWidget &dialog) {
            limit.reset();
            QVERIFY(qobject_cast<QMessageBox *>(&dialog)->text().contains(
                "level.txt: It cannot be written: File too large"));
        });
        editor.keys("Ctrl+S");
        limit.reset();
        QVERIFY(treeOf(path) == before && editor.window.isWindowModified());
    }

    void aFileThatTheDesktopSendsOpensOnce()
    {
        const QTemporaryDir folder;
        const QString path = copyOfSample(folder, "jcrawl");
        const auto windows = [] {
            QWidgetList all = QApplication::topLevelWidgets();
            all.removeIf([](QWidget *widget) { return !qobject_cast<MainWindow *>(widget); });
            return all;
        };
        QObject owner;
        takeOpenRequests(owner);
        for (int i = 0; i < 2; ++i) {
            QFileOpenEvent request(path);
            QCoreApplication::sendEvent(qApp, &request);
            QTest::qWait(50);
            QTRY_COMPARE(windows().size(), 1);
        }
        const std::unique_ptr<MainWindow> window(qobject_cast<MainWindow *>(windows().first()));
        QTRY_VERIFY(window->context().workspace.document());
        QCOMPARE(window->context().workspace.document()->path(), path);
        QSettings().clear();
    }

    void oneRoomOfASetIsCheckedAgainstItsCount()
    {
        const QTemporaryDir folder;
        Editor editor(copyOfSample(folder, "jcrawl") + "/level.txt");
        QVERIFY(editor.window.statusBar()->currentMessage().contains("Open their folder"));
        QCOMPARE(editor.problemCodes(), QStringList());
        typeInto(control<QWidget>(editor.window, "Levels played"), "9");
        QCOMPARE(editor.problemCodes(), QStringList{"level-count"});
        editor.fix("level count");
        QCOMPARE(editor.bank().playCount, 4);
        editor.command("bank.append"); // now it must be saved as a set of two
        QCOMPARE(editor.problemCodes(), QStringList{"level-count"});
    }

    void saveAsTakesTheScoresAlongAndNeverNests()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("empty");
        Editor editor(snakeLevel({"R..E"}));
        HighScores({}).add(191, {});
        editor.expectToType(folder.filePath("empty"));
        editor.keys("Ctrl+S");
        QCOMPARE(editor.workspace.document()->path(), folder.filePath("empty"));
        QVERIFY(HighScores(folder.filePath("empty")).list().size() == 1
                && HighScores({}).list().empty());
        QCOMPARE(proposedPath("empty"), folder.filePath("Copy of empty"));

        editor.context.files.openNew(newBankOf(snakeLevel({"Ra.E"})));
        editor.expectToType(folder.filePath("empty"));
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Replace"); });
        editor.keys("Ctrl+S");
        QCOMPARE(editor.workspace.document()->path(), folder.filePath("empty"));
    }

    void aMapAsTiledSavedItComesBack()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map.tmx");
        write(path, {"R..E"});
        const QByteArray first = bytesOf(path) + "<!-- by hand -->\n";
        putFile(path, first);
        Editor editor(path);
        editor.keys("level.flip-h Ctrl+S");
        QVERIFY(bytesOf(path) != first);
        editor.keys("Ctrl+Z Ctrl+S");
        QCOMPARE(bytesOf(path), first);
    }

    void savingCuresWhatTheGameWouldMisread()
    {
        const QTemporaryDir folder;
        write(folder.path(), {"R..E"});
        const QByteArray clean = bytesOf(folder.filePath("data.txt"));
        putFile(folder.filePath("data.txt"), "\xef\xbb\xbf" + clean);
        Editor editor(folder.path());
        QCOMPARE(editor.problemCodes(), QStringList{"game-misreads"});
        editor.keys("Ctrl+S");
        QCOMPARE(editor.problemCodes(), QStringList());
        QCOMPARE(bytesOf(folder.filePath("data.txt")), clean);
    }

    void unsavedWorkIsAskedAbout()
    {
        Editor editor(snakeLevel({"R..E"}));
        editor.click({1, 0});
        editor.expectMessage("Save the changes", "Cancel");
        QVERIFY(!editor.window.close());
        editor.expectMessage("Save the changes", "Discard");
        editor.keys("Ctrl+W");
        QVERIFY(!editor.workspace.document());
    }

    void aDroppedFileOpensAndABadOneSaysWhy()
    {
        const QTemporaryDir folder;
        write(folder.filePath("good"), {"R..E"});
        putFile(folder.filePath("<b>bad.png"), "\x89PNG\r\n\x1a\n");
        Editor editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.filePath("good"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&editor.window, &enter);
        QApplication::sendEvent(&editor.window, &drop);
        QTRY_VERIFY(editor.workspace.level());
        QCOMPARE(recentPaths(), QStringList{folder.filePath("good")});
        editor.expectMessage("<b>bad.png: byte 8: The PNG is damaged");
        QVERIFY(!editor.context.files.open(folder.filePath("<b>bad.png")));
        QCOMPARE(editor.rows(), QStringList{"R..E"});
    }

    void aRefusedSaveKeepsTheEditsAndSaveAsWorks()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level");
        write(path, {"R..E"});
        QFile::setPermissions(path + "/level.png", QFile::ReadOwner);
        const Tree before = treeOf(path);
        Editor editor(path);
        editor.click({1, 0});
        editor.expectMessage("level.png: The file is read-only.");
        editor.keys("Ctrl+S");
        QVERIFY(treeOf(path) == before && editor.window.isWindowModified());
        editor.expectToType(folder.filePath("other"));
        editor.keys("Ctrl+Shift+S");
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(
            snakeRows(*openBank(folder.filePath("other"))->loaded.bank.find(Slot::First)->get()),
            QStringList{"R#.E"});
    }

    void workComesBackAfterACrash_data()
    {
        QTest::addColumn<bool>("isNamed");
        QTest::newRow("named") << true;
        QTest::newRow("untitled") << false;
    }

    void workComesBackAfterACrash()
    {
        QFETCH(bool, isNamed);
        const QTemporaryDir folder;
        const QString path = copyOfSample(folder, "snakepp");
        putFile(path + "/level2/art/sketch.txt", "mine");
        const Tree onDisk = treeOf(path);
        Tree left;
        Bank edited;
        {
            Editor editor(path);
            if (!isNamed)
                editor.context.files.openNew(editor.bank());
            editor.keys(". level.flip-h");
            editor.command("bank.insert");
            QTRY_VERIFY_WITH_TIMEOUT(
                QFileInfo::exists(Autosave::home()) && !treeOf(Autosave::home()).empty(), 60'000);
            left = recoveryFiles(editor);
            edited = editor.bank();
            QVERIFY(!Editor().window.offerRecovery()); // its owner still runs
        }
        QVERIFY(treeOf(path) == onDisk && treeOf(Autosave::home()).empty());

        putTree(Autosave::home(), left);
        Editor editor;
        editor.expectMessage("Recover it?", "Recover");
        QVERIFY(editor.window.offerRecovery());
        QCOMPARE(editor.workspace.document()->path(), isNamed ? path : QString());
        QVERIFY(editor.window.isWindowModified());
        QCOMPARE(editor.bank().filledSlots(), edited.filledSlots());
        for (const auto &[slot, level] : edited.levels)
            QVERIFY(*editor.bank().find(slot)->get() == *level.get());
    }

    void theWorkOfEachWindowIsOffered()
    {
        Tree left;
        for (const char *row : {"R..E", "R...E"}) {
            Editor editor(snakeLevel({row}));
            editor.click({1, 0});
            left.merge(recoveryFiles(editor));
        }
        putTree(Autosave::home(), left);
        Editor editor;
        for (int i = 0; i < 2; ++i)
            editor.expectMessage("Recover it?", "Recover");
        QVERIFY(editor.window.offerRecovery());
        const std::unique_ptr<MainWindow> other = editor.otherWindow();
        QVERIFY(other);
        QCOMPARE(editor.level().size().width + other->context().workspace.level()->size().width, 9);
        other->autosave().discard();
    }

    void aSavedGapThatTheFilesCannotKeepIsClosed_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("newName");
        QTest::newRow("save") << "Ctrl+S" << "";
        QTest::newRow("save as") << "Ctrl+Shift+S" << "other.xsb";
        QTest::newRow("in a ZIP file") << "Ctrl+Shift+S" << "other.zip";
    }

    void aSavedGapThatTheFilesCannotKeepIsClosed()
    {
        QFETCH(QString, keys);
        QFETCH(QString, newName);
        const QTemporaryDir folder;
        putFile(folder.filePath("a.xsb"), bytesOf(projectPath("resources/samples/sokoban.xsb")));
        Editor editor(folder.filePath("a.xsb"));
        const int count = editor.bank().count();
        editor.keys("bank.next bank.delete bank.next");
        if (!newName.isEmpty())
            editor.expectToType(folder.filePath(newName));
        editor.keys(keys);
        QVERIFY(!editor.bank().hasGap() && !editor.window.isWindowModified());
        QCOMPARE(editor.workspace.bank()->focus().slot, Slot{2});

        editor.workspace.renameLevel("Edited", {});
        REQUIRE(
            writeRecovery(folder.filePath("aside"), recoveryPlanner(*editor.workspace.bank())()));
        const Result<Recovered> recovered = readRecovery(folder.filePath("aside"));
        REQUIRE(recovered);
        const Bank &bank = qobject_cast<BankDocument *>(recovered->document.get())->bank();
        QCOMPARE(bank.count(), count - 1);
        for (const auto &[slot, level] : editor.bank().levels)
            QVERIFY(bank.find(slot)->get()->grids == level.get()->grids);
        editor.keys("edit.undo edit.undo edit.undo");
        QCOMPARE(editor.bank().count(), count);
    }

    void anEarlierBuildsCopyWithSuchAGapIsMendedOrKeptFromTheFiles()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.xsb"), bytesOf(projectPath("resources/samples/sokoban.xsb")));
        BankDocument document(*openBank(folder.filePath("a.xsb")));
        Bank withGap = document.bank();
        withGap.levels.erase(Slot{2});
        document.editBank("delete", withGap, Slot::First);
        REQUIRE(saveUnasked(document)); // which leaves the gap open, as those builds did
        document.editNotes("note", {{Slot{3}, {.text = "mine"}}});
        const QString aside = folder.filePath("aside");
        REQUIRE(writeRecovery(aside, recoveryPlanner(document)()));

        const Result<Recovered> mended = readRecovery(aside);
        REQUIRE(mended);
        const Bank &bank = qobject_cast<BankDocument *>(mended->document.get())->bank();
        QVERIFY(!mended->isOutdated && bank.filledSlots() == withGap.filledSlots());
        for (const auto &[slot, level] : withGap.levels)
            QVERIFY(bank.find(slot)->get()->grids == level.get()->grids);

        QJsonObject manifest = QJsonDocument::fromJson(bytesOf(aside + "/manifest.json")).object();
        manifest.remove("saved");
        putFile(aside + "/manifest.json", QJsonDocument(manifest).toJson());
        const Result<Recovered> doubtful = readRecovery(aside);
        REQUIRE(doubtful);
        QVERIFY(doubtful->isOutdated && doubtful->document->path().isEmpty());
    }

    void recoveryNeverUndoesLaterWork()
    {
        const QTemporaryDir folder;
        const QString path = copyOfSample(folder, "jcrawl");
        Editor editor(path);
        editor.keys("level.flip-h");
        REQUIRE(writeRecovery(folder.filePath("kept"),
                              recoveryPlanner(*editor.workspace.document())()));
        QVERIFY(!readRecovery(folder.filePath("kept"))->isOutdated);
        putFile(path + "/level4.txt", bytesOf(path + "/level1.txt"));
        QCOMPARE(editor.workspace.document()->conflicts({}), QStringList{path + "/level4.txt"});
        const auto recovered = readRecovery(folder.filePath("kept"));
        QVERIFY(recovered->isOutdated && recovered->document->path().isEmpty());
    }

    void aSchemeComesBackAfterACrash()
    {
        const QTemporaryDir folder;
        const auto opened = SchemeDocument::open(copyOfSample(folder, "schemes/1"));
        REQUIRE((*opened)->addOverride("A20"));
        REQUIRE(writeRecovery(folder.filePath("kept"), recoveryPlanner(**opened)()));
        const auto recovered = readRecovery(folder.filePath("kept"));
        REQUIRE(recovered);
        QVERIFY(recovered->document->isModified()
                && *recovered->document->filesToSave() == *(*opened)->filesToSave());
    }

    void recoveryVersion1StillOpens()
    {
        const auto recovered = readRecovery(projectPath("tests/data/recovery/version1"));
        REQUIRE(recovered);
        const Level &level = *qobject_cast<BankDocument *>(recovered->document.get())->level();
        QCOMPARE(level.size(), (Size{9, 5}));
        QCOMPARE(*level.attachments.at("notes.txt").read(), "kept\n");
    }

    void aDamagedBankOffersItsOtherLevels()
    {
        const QTemporaryDir folder;
        QByteArray bytes = bytesOf(projectPath("resources/samples/adders.dlv"));
        bytes[bytes.size() / 2] = static_cast<char>(bytes[bytes.size() / 2] ^ 1);
        putFile(folder.filePath("bank.dlv"), bytes);
        Editor editor;
        editor.expectMessage("damaged", "Open the Other 3 Level(s)");
        QVERIFY(editor.context.files.open(folder.filePath("bank.dlv")));
        QCOMPARE(editor.bank().count(), 3);
        QVERIFY(editor.workspace.document()->path().isEmpty());
    }

    void aBankIsInstalledAndTheGameRestored()
    {
        const QTemporaryDir game;
        putTree(game.filePath("res"), treeOf(projectPath("resources/samples/jcrawl")));
        const Tree own = treeOf(game.filePath("res"));
        Editor editor(projectPath("resources/samples/jcrawl/level1.txt"));
        editor.expect([&](QWidget &dialog) {
            typeInto(control<QLineEdit>(dialog, "Game folder"), game.path());
            clickButton(dialog, "Install");
        });
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Install"); });
        editor.keys("Ctrl+I");
        QCOMPARE(treeOf(game.filePath("res")).size(), 1U);
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Restore the Game's Own"); });
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Restore"); });
        editor.keys("Ctrl+I");
        QVERIFY(treeOf(game.filePath("res")) == own);
    }
};

TILEWRIGHT_TEST(FilesTest)

} // namespace tw::test

#include "files_test.moc"

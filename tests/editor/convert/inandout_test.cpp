#include "io/files/bankfiles.h"
#include "model/games/catalogue.h"
#include "tests/editor/fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QSpinBox>

namespace tw::test {

/// Open, Import and Export, and the conversions that they lead to.
class InAndOutTest : public QObject
{
    Q_OBJECT

    static void convert(QWidget &dialog) { clickButton(dialog, "Convert"); }

    static Bank bankAt(const QString &path) { return openBank(path)->loaded.bank; }

    static Bank mazes(int count)
    {
        QStringList rows(40, QString(60, u'.'));
        rows[3].replace(3, 5, "R.a.E");
        Bank bank;
        for (int number = 1; number <= count; ++number)
            bank.put(Slot{number}, LevelRef(snakeLevel(rows, 10 + number)));
        return bank;
    }

private Q_SLOTS:
    void anExportToAnotherGameLeavesTheSourceAndAReportToCopy()
    {
        const QTemporaryDir folder;
        Editor editor;
        editor.context.files.openNew(mazes(3));
        editor.click({9, 9});
        const Level source = editor.level();
        editor.expectExport({}, "JCrawl");
        editor.expect(convert);
        editor.expectToType(folder.filePath("rooms"));
        editor.keys("Ctrl+E");
        QVERIFY(editor.level() == source && editor.steps() == 1);
        const Bank made = bankAt(folder.filePath("rooms"));
        QVERIFY(made.count() == 3 && made.find(Slot::First)->game().id() == u"jcrawl");

        const auto *report = editor.window.findChild<QDialog *>("exportReport");
        QVERIFY(report && report->isVisible() && !report->isModal());
        QCOMPARE(control<QLabel>(*report, "Summary")->text(), "Serious changes in 3 of 3 levels.");
        clickButton(*report, "Copy Report");
        const QString text = QGuiApplication::clipboard()->text();
        QVERIFY2(text.contains("Levels 1, 2, 3: only 8 % of the cells are left"), qPrintable(text));
        QVERIFY(text.indexOf("8 %") < text.indexOf("Apple"));
        QVERIFY(text.indexOf("Apple") < text.indexOf("Minor"));
        QVERIFY(text.indexOf("Minor") < text.indexOf("Speed"));
    }

    void theLevelThatIsHitWorstComesFirstAndAClickShowsIt()
    {
        Bank bank = mazes(3);
        QStringList rows(90, QString(90, u'.'));
        rows[3].replace(3, 6, "R.aaaE");
        bank.put(Slot{2}, LevelRef(snakeLevel(rows)));
        Editor editor;
        editor.context.files.openNew(bank);
        editor.expectExport({}, "JCrawl");
        editor.expect([](QWidget &dialog) {
            const auto *lines = control<QListWidget>(dialog, "What is dropped, changed or added");
            QTRY_VERIFY(lines->count() > 2);
            QVERIFY(control<QLabel>(dialog, "Totals")
                        ->text()
                        .contains("lost: Level 2 (4), Level 1 (2)"));
            QCOMPARE(lines->item(1)->text(),
                     "Levels 1, 2, 3: at most 8 % of the cells are left, and in Level 2 only 2 %");
            QTest::mouseClick(lines->viewport(), Qt::LeftButton, {},
                              lines->visualItemRect(lines->item(1)).center());
            QCOMPARE(control<QComboBox>(dialog, "Level to show")->currentText(), "Level 2");
        });
        editor.keys("Ctrl+E");
    }

    void aConversionGoesToANewWindowWithoutAFile()
    {
        Editor editor;
        editor.context.files.openNew(mazes(1));
        editor.expectExport("A new window", "JCrawl");
        editor.expect(convert);
        editor.keys("Ctrl+E");
        const std::unique_ptr<MainWindow> other = editor.otherWindow();
        QVERIFY(other && other->isWindowModified());
        QCOMPARE(other->context().workspace.level()->game->id(), "jcrawl");
        QCOMPARE(editor.level().game->id(), "snakepp");
        other->autosave().discard();
    }

    void aRangeOfALongBankFitsADlvWithItsNotesAndWins()
    {
        const QTemporaryDir folder;
        Editor editor;
        editor.context.files.openNew(mazes(17));
        editor.workspace.goTo(Slot{16});
        editor.workspace.renameLevel("Late", {});
        editor.keys("test.recordWin");
        editor.expect([](QWidget &dialog) {
            auto *kinds = control<QListWidget>(dialog, "Kind of file");
            QVERIFY(kinds->findItems(".dlv", Qt::MatchContains).isEmpty());
            clickButton(dialog, "Levels");
            typeInto(control<QSpinBox>(dialog, "Last level"), "17");
            typeInto(control<QSpinBox>(dialog, "First level"), "15");
            kinds->setCurrentItem(kinds->findItems(".dlv", Qt::MatchContains).value(0));
            clickButton(dialog, "Continue");
        });
        editor.expectToType(folder.filePath("end"));
        editor.keys("Ctrl+E");
        const Bank made = bankAt(folder.filePath("end.dlv"));
        QCOMPARE(made.count(), 3);
        const Notes notes = made.find(Slot{2})->notes();
        QVERIFY(notes.name == u"Late" && notes.wins.size() == 1);
    }

    void anotherGamesEndingNamesTheWayInTheWindow()
    {
        const QTemporaryDir folder;
        Editor editor(findGame("jcrawl")->defaultLevel({}));
        editor.expectToType(folder.filePath("room.xsb"));
        editor.expect([](QWidget &dialog) {
            const QString advice = dynamic_cast<QMessageBox &>(dialog).text();
            QVERIFY2(advice.contains("Export converts") && !advice.contains("--"),
                     qPrintable(advice));
        });
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Cancel"); });
        editor.keys("Ctrl+S");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void anImportIsConvertedIntoEmptySlotsAsOneStep()
    {
        const QTemporaryDir folder;
        putTree(folder.filePath("rooms"), treeOf(projectPath("resources/samples/jcrawl")));
        putBank(folder.filePath("mazes"), mazes(2));
        const Tree before = treeOf(folder.path());
        Editor editor(folder.filePath("rooms"));
        editor.expectToType(folder.filePath("mazes"));
        editor.expect(convert);
        editor.keys("file.import");
        QCOMPARE(editor.bank().count(), 6);
        QCOMPARE(editor.bank().find(Slot{6})->game().id(), "jcrawl");
        editor.keys("edit.undo Ctrl+S");
        QVERIFY(treeOf(folder.path()) == before);
    }

    void aFullBankSaysSo()
    {
        const QTemporaryDir folder;
        putBank(folder.filePath("a.dlv"), mazes(14));
        putBank(folder.filePath("more"), mazes(2));
        Editor editor(folder.filePath("a.dlv"));
        editor.expectToType(folder.filePath("more"));
        editor.expectMessage("room for only 1 more level", "Leave Them Out");
        editor.keys("file.import");
        QCOMPARE(editor.bank().count(), 15);
        for (const char *command :
             {"bank.append", "bank.duplicate", "bank.insert", "file.import"}) {
            editor.expectMessage("The bank is full");
            editor.keys(command);
        }
        QCOMPARE(editor.steps(), 1);
    }

    void oneOpenTakesAFolderOrAFile()
    {
        Editor editor;
        editor.expectToType(projectPath("resources/samples/jcrawl"));
        editor.keys("Ctrl+O");
        QCOMPARE(editor.bank().count(), 4);
        editor.expectToType(projectPath("resources/samples/sokoban.xsb"));
        editor.keys("Ctrl+O");
        QCOMPARE(editor.level().game->id(), "sokoban");
    }
};

TILEWRIGHT_TEST(InAndOutTest)

} // namespace tw::test

#include "inandout_test.moc"

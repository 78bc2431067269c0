#include "io/files/bankfiles.h"
#include "tests/editor/fixture.h"

#include <QDockWidget>
#include <QTreeWidget>

namespace tw::test {

class ResultsTest : public QObject
{
    Q_OBJECT

    static QWidget &panel(const Editor &editor)
    {
        return *editor.window.findChild<QDockWidget *>("results");
    }

    static QString headline(const Editor &editor)
    {
        return control<QLabel>(editor.window, "The most important result")->text();
    }

    static QStringList gradesIn(const Editor &editor)
    {
        const auto *list = control<QTreeWidget>(editor.window, "Tests");
        QStringList grades;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            grades.append(list->topLevelItem(row)->text(1));
        return grades;
    }

    static void clickStep(const Editor &editor, int row, const QString &step)
    {
        const auto *list = control<QTreeWidget>(editor.window, "Tests");
        const int column = list->topLevelItem(row)->text(3) == step ? 3 : 4;
        QCOMPARE(list->topLevelItem(row)->text(column), step);
        QTest::qWait(10); // for the layout
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, column)).center());
    }

private Q_SLOTS:
    void theFirstProblemIsFixedFromTheFoldedRowAndNothingMoves()
    {
        Editor editor(snakeLevel({"R...E", "....."}));
        QTRY_COMPARE(headline(editor), "No problems");
        const QRect canvas = editor.canvas.geometry();
        editor.workspace.changeTools([](Toolbox &tools) { tools.take(Cell{0xfefefe}); });
        editor.click({2, 1});
        QTRY_VERIFY(headline(editor).contains("fefefe"));
        QCOMPARE(editor.canvas.geometry(), canvas);
        clickButton(panel(editor), "Fix");
        QCOMPARE(editor.rows()[1], "..#..");
        QTRY_COMPARE(headline(editor), "No problems");
        QCOMPARE(editor.canvas.geometry(), canvas);
    }

    void itUnfoldsOnlyWhenAskedAndGivesTheRoomBack()
    {
        Editor editor(snakeLevel({"R...."}));
        std::ignore = editor.problemCodes();
        const int height = editor.canvas.height();
        clickButton(panel(editor), "Unfold Results");
        QTRY_VERIFY(editor.canvas.height() < height - 100);
        QVERIFY(control<QTreeWidget>(editor.window, "Problems")->topLevelItemCount() > 0);
        clickButton(panel(editor), "Fold Results");
        QTRY_COMPARE(editor.canvas.height(), height);
    }

    void runAllTestsListsPassedFailedAndUntested()
    {
        const QTemporaryDir folder;
        const Level room = *openBank(projectPath("resources/samples/jcrawl/level.txt"))
                                ->loaded.bank.find(Slot::First)
                                ->load();
        putBank(folder.filePath("a.dlv"), {{{Slot{1}, LevelRef(snakeLevel({"R....E", "......"}))},
                                            {Slot{2}, LevelRef(snakeLevel({"R.#E"}))},
                                            {Slot{3}, LevelRef(room)}}});
        Editor editor(folder.filePath("a.dlv"));
        clickButton(panel(editor), "Run All Tests");
        QTRY_COMPARE_WITH_TIMEOUT(headline(editor), "1 passed, 1 failed, 1 untested", 60000);
        QCOMPARE(gradesIn(editor), (QStringList{"Passed", "Failed", "Untested"}));
        QVERIFY(!editor.window.isWindowModified());

        clickStep(editor, 2, "Play It");
        QVERIFY(editor.workspace.isPlaying() && editor.workspace.bank()->focus().slot == Slot{3});
        clickStep(editor, 0, "Record It");
        QVERIFY(!editor.workspace.isPlaying());
        editor.click({3, 0});
        QTRY_COMPARE_WITH_TIMEOUT(gradesIn(editor).first(), "Failed", 60000);
        QTRY_COMPARE(control<QTreeWidget>(editor.window, "Tests")->topLevelItem(0)->text(4),
                     "Record Again");
        editor.keys("edit.undo");
        QTRY_COMPARE_WITH_TIMEOUT(gradesIn(editor).first(), "Passed", 60000);
    }
};

TILEWRIGHT_TEST(ResultsTest)

} // namespace tw::test

#include "results_test.moc"

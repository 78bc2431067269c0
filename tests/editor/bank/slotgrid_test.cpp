#include "editor/bank/slotgrid.h"
#include "editor/play/highscores.h"
#include "model/games/defektris/game.h"
#include "tests/editor/fixture.h"

#include <QDropEvent>
#include <QMimeData>

namespace tw::test {

class SlotGridTest : public QObject
{
    Q_OBJECT

    /// Levels that are told apart by their speed.
    static Bank numbered(int count)
    {
        Bank bank;
        for (int number = 1; number <= count; ++number)
            bank.put(Slot{number}, LevelRef(snakeLevel({"R..E"}, 100 + number)));
        return bank;
    }

    /// One character a slot: the level's number, N for a new one, - for none.
    static QString order(const Bank &bank)
    {
        QString text;
        for (int number = 1; number <= bank.highestNumber(); ++number) {
            const LevelRef *level = bank.find(Slot{number});
            const int speed = level ? level->get()->property<int>("snakeSpeed") : 0;
            text += !level ? "-" : speed > 100 ? QString::number(speed - 100) : "N";
        }
        return text;
    }

    static SlotFace faceOf(const SlotGrid &grid, int row)
    {
        return grid.item(row)->data(Qt::UserRole).value<SlotFace>();
    }

private Q_SLOTS:
    void everyOperationByMouseAndKeys()
    {
        Editor editor;
        editor.context.files.openNew(numbered(3));
        QApplication::processEvents();
        SlotGrid &grid = *editor.window.findChild<SlotGrid *>();
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.rectOf(Slot{1}).center());
        editor.keys("Right");
        editor.useSlotMenu("Insert Level");
        QCOMPARE(order(editor.bank()), "1N23");
        QVERIFY(!faceOf(grid, 0).isModified && faceOf(grid, 1).isModified);
        dragMouse(grid.viewport(), grid.rectOf(Slot{1}).center(), grid.rectOf(Slot{3}).center());
        QCOMPARE(order(editor.bank()), "N213");
        editor.useSlotMenu("Swap With…");
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.rectOf(Slot{4}).center());
        QCOMPARE(order(editor.bank()), "N231");
        editor.useSlotMenu("Copy To…");
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.rectOf(Slot{6}).center());
        QCOMPARE(order(editor.bank()), "N231-1");
        grid.setFocus();
        editor.keys("Left Left Left Del");
        QCOMPARE(order(editor.bank()), "N2-1-1");
        editor.keys("Ctrl+L Left");
        editor.useSlotMenu("Replace with a Default Level");
        QCOMPARE(order(editor.bank()), "NNN1-1");
        editor.command("bank.abandon");
        QCOMPARE(order(editor.bank()), "123");
        QVERIFY(!editor.window.isWindowModified());
        editor.keys("Ctrl+Z");
        QCOMPARE(order(editor.bank()), "NNN1-1");
        editor.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(order(editor.bank()), "123");
        grid.setFocus();
        editor.keys("Return");
        QCOMPARE(editor.window.focusWidget(), &editor.canvas);
    }

    void slotsShowPicturesProblemsAndVerdicts()
    {
        Editor editor;
        editor.context.files.openNew(numbered(16));
        const SlotGrid &grid = *editor.window.findChild<SlotGrid *>();
        editor.click({3, 0});
        QTRY_COMPARE(faceOf(grid, 0).mark, "error");
        QTRY_COMPARE(faceOf(grid, 14).mark, "winnable");
        QTRY_VERIFY(!faceOf(grid, 14).thumbnail.isNull());
        editor.keys("Ctrl+PgDown");
        QVERIFY(faceOf(grid, 0).label == "16" && faceOf(grid, 1).isEmpty);
    }

    void levelsTravelBetweenBanksAndFiles()
    {
        const QTemporaryDir folder;
        {
            Editor source;
            source.context.files.openNew(numbered(3));
            source.keys(". Ctrl+Shift+C .");
            source.expectExport(".png");
            source.expectToType(folder.filePath("third.png"));
            source.command("bank.export");
        }
        Editor editor;
        editor.context.files.openNew(numbered(1));
        editor.keys(". Ctrl+Shift+V");
        SlotGrid &grid = *editor.window.findChild<SlotGrid *>();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.filePath("third.png"))});
        QDragEnterEvent enter(grid.rectOf(Slot{4}).center(), Qt::CopyAction, &data, {}, {});
        QDropEvent drop(grid.rectOf(Slot{4}).center(), Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(grid.viewport(), &enter);
        QApplication::sendEvent(grid.viewport(), &drop);
        QTRY_COMPARE(order(editor.bank()), "12-3");
    }

    void cellsArePastedWhileTheSlotsHaveTheFocus()
    {
        Editor editor(snakeLevel({"Ra.E"}));
        editor.command("bank.duplicate");
        QCOMPARE(editor.bank().count(), 2);
        control<QWidget>(editor.window, "Level slots")->setFocus();
        editor.keys("Ctrl+A Ctrl+C Del");
        QCOMPARE(editor.rows(), QStringList{"...."});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.rows(), QStringList{"Ra.E"});
        control<QWidget>(editor.window, "Level slots")->setFocus();
        editor.keys("Right Return");
        QCOMPARE(editor.bank().count(), 3);
    }

    void musicMovesWithItsLevelAndOutlivesDeletion()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("campaign");
        QVERIFY(prepareExport(numbered(3), **chooseFormat(numbered(3), path), path)->commit());
        for (const QString number : {"1", "2", "3"})
            putFile(path + "/level" + number + "/song.ogg", "tune " + number.toUtf8());
        const Tree first = treeOf(path);
        Editor editor(path);
        editor.command("bank.delete");
        QCOMPARE(editor.problemCodes(), QStringList{"level-gap"});
        editor.expectMessage("cannot skip a gap", "Close the Gap");
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Save"); });
        editor.keys("Ctrl+S");
        QCOMPARE(QDir(path).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"level1", "level2"}));
        QCOMPARE(bytesOf(path + "/level1/song.ogg"), "tune 2");
        editor.keys("Ctrl+Z Ctrl+Z Ctrl+S");
        QVERIFY(treeOf(path) == first);
    }

    void playRunsOnThroughTheBank()
    {
        Editor editor;
        editor.context.files.openNew(numbered(3));
        const auto slot = [&] { return numberOf(editor.workspace.bank()->focus().slot); };
        editor.playToTheEnd();
        editor.keys("Space");
        QCOMPARE(slot(), 2);
        QTRY_VERIFY(editor.window.findChild<SlotGrid *>()->item(0)->toolTip().contains("by hand"));
        editor.keys(". .");
        QCOMPARE(slot(), 3);
        editor.keys(", , Esc");
        QCOMPARE(slot(), 1);
        editor.click({1, 0});
        QTRY_COMPARE(faceOf(*editor.window.findChild<SlotGrid *>(), 0).mark, "error");
    }

    void aScoreIsKeptForItsBank()
    {
        // A bonus cell where pieces enter, above a full well, is covered by the first that lands.
        Level level = defektris::game().defaultLevel({});
        for (int y = 2; y < 20; ++y)
            level.grid().fillRow({0, y}, 9, defektris::setCell);
        level.grid(defektris::bonusGrid).set({4, 1}, defektris::setCell);
        level.properties[defektris::bonusKey] = true;
        Editor editor(level);
        for (int seed = 0; HighScores({}).list().empty() && seed < 20; ++seed) {
            REQUIRE(editor.context.test.start({{.seed = static_cast<Seed>(seed)}}));
            editor.keys("F10 F10 F10 F10 F10 F10 Esc");
        }
        QCOMPARE(HighScores({}).list().size(), 1U);
        QCOMPARE(HighScores({}).list().front().mode, "Custom");
        QVERIFY(HighScores("another bank").list().empty());
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Clear"); });
        editor.expectMessage("for good", "Clear");
        editor.command("test.highScores");
        QVERIFY(HighScores({}).list().empty());
    }
};

TILEWRIGHT_TEST(SlotGridTest)

} // namespace tw::test

#include "slotgrid_test.moc"

#include "editor/art/pictures.h"
#include "io/image/picture.h"
#include "model/games/catalogue.h"
#include "model/games/jcrawl/game.h"
#include "model/games/snakepp/game.h"
#include "tests/editor/fixture.h"
#include "tests/support/entities.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>

namespace tw::test {

class ToolsTest : public QObject
{
    Q_OBJECT

    static Level blank(int width, int height)
    {
        return snakeLevel(QStringList(height, QString(width, u'.')));
    }

    static Level room(const std::vector<Entity> &entities)
    {
        Level level = jcrawl::game().defaultLevel({});
        level.entities = entities;
        return level;
    }

    /// The edit just made gave these rows, and was one step.
    static void compareStep(Editor &editor, const QStringList &before, const QStringList &after)
    {
        QCOMPARE(editor.rows(), after);
        editor.command("edit.undo");
        QCOMPARE(editor.rows(), before);
    }

private Q_SLOTS:
    void brushAndEraserJoinDistantEvents()
    {
        Editor editor(blank(44, 3));
        editor.drag({1, 1}, {41, 1});
        QCOMPARE(editor.rows()[1], '.' + QString(41, u'#') + "..");
        editor.keys("E ] ]");
        editor.drag({3, 0}, {43, 0});
        QCOMPARE(editor.rows()[1], ".#" + QString(42, u'.'));
        QCOMPARE(editor.steps(), 2);
    }

    void shapesAndFills()
    {
        const QStringList before{".....", "..#..", "###..", "....."};
        Editor editor(snakeLevel(before));
        editor.choose("Tiles", "Apple");
        editor.canvas.setFocus();
        editor.keys("L");
        editor.drag({1, 0}, {4, 3});
        compareStep(editor, before, {".a...", "..a..", "###a.", "....a"});
        editor.keys("P");
        editor.drag({4, 3}, {2, 1});
        compareStep(editor, before, {".....", "..aaa", "##a.a", "..aaa"});
        editor.keys("Shift+P");
        editor.drag({4, 3}, {2, 1});
        compareStep(editor, before, {".....", "..aaa", "##aaa", "..aaa"});
        editor.keys("F");
        editor.click({0, 2});
        compareStep(editor, before, {".....", "..a..", "aaa..", "....."});
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Replace All"); });
        editor.keys("Ctrl+H");
        compareStep(editor, before, {".....", "..a..", "aaa..", "....."});
    }

    void mirrorTurnsDirections()
    {
        Editor editor(blank(4, 3));
        editor.keys("M Shift+M");
        editor.choose("Tiles", "One-Way");
        editor.click({0, 0});
        clickButton(editor.window, "Point up");
        editor.click({1, 0});
        QCOMPARE(editor.rows(), QStringList({">^^<", "....", ">vv<"}));
    }

    void paletteAndPickerFollowEachOther()
    {
        Editor editor(snakeLevel({"^.3"}));
        const auto *meaning = control<QLabel>(editor.window, "Meaning of the colour");
        const auto *tiles = control<QListWidget>(editor.window, "Tiles");
        QCOMPARE(tiles->currentItem()->text(), "Wall");
        editor.click({0, 0}, Qt::RightButton);
        QCOMPARE(meaning->text(), "One-Way Gate, up");
        QCOMPARE(tiles->currentItem()->text(), "One-Way Gate");
        QCOMPARE(control<QSpinBox>(editor.window, "Green")->value(), 1);

        typeInto(control<QSpinBox>(editor.window, "Red"), "128");
        QCOMPARE(meaning->text(), "no tile: the game sees Blank");
        QVERIFY(tiles->selectedItems().isEmpty());
        clickButton(editor.window, "Use One-Way Gate, up");
        QCOMPARE(editor.workspace.tools().cell, Cell{0x7f017f});

        editor.choose("Tiles", "Apple Gate");
        typeInto(control<QSpinBox>(editor.window, "Apples"), "200");
        QCOMPARE(editor.workspace.tools().cell, Cell{0xc8ff7f});
        QVERIFY(meaning->text().endsWith("the game sees Blank"));
    }

    void stampsAreTakenTurnedRepeatedAndKept()
    {
        const QStringList before{">a....", "......", "......", "......"};
        Editor editor(snakeLevel(before));
        editor.drag({0, 0}, {1, 0}, Qt::RightButton);
        editor.hover({4, 3});
        const QImage previewed = editor.canvas.grab().toImage();
        QCOMPARE(editor.rows(), before);
        editor.hover({4, 0});
        QVERIFY(previewed.pixel(editor.canvas.widgetPointOf({4, 3}))
                != editor.canvas.grab().toImage().pixel(editor.canvas.widgetPointOf({4, 3})));

        editor.drag({1, 2}, {5, 2});
        compareStep(editor, before, {">a....", "......", ">a>a>a", "......"});
        editor.keys("Z");
        editor.click({4, 2});
        compareStep(editor, before, {">a....", "....v.", "....a.", "......"});
        editor.keys("R");
        editor.drag({3, 0}, {4, 2});
        editor.keys("Shift+F");
        compareStep(editor, before, {">a.vv.", "...aa.", "...vv.", "......"});

        editor.expectToType("<b>mine</b>");
        editor.command("edit.keepStamp");
        Editor later(blank(2, 2));
        later.keys("Alt+6");
        later.choose("Stamps", "<b>mine</b>");
        later.click({0, 1});
        QCOMPARE(later.rows(), QStringList({"v.", "a."}));
        later.choose("Stamps", "Diamond");
        QCOMPARE(later.workspace.tools().stamp->mask.count(), 13);
    }

    void snapGridPlacesOnItsLattice()
    {
        Editor editor(blank(9, 2));
        editor.expect([](QWidget &dialog) {
            typeInto(control<QSpinBox>(dialog, "Pitch across"), "3");
            typeInto(control<QSpinBox>(dialog, "Offset across"), "1");
            clickButton(dialog, "Snap");
        });
        editor.keys("Shift+G");
        editor.drag({0, 1}, {8, 1});
        QCOMPARE(editor.rows(), QStringList({".#..#..#.", "........."}));
    }

    void corridorIsCarvedClickByClick()
    {
        const QStringList before{"######", "#R####", "######", "####E#"};
        Editor editor(snakeLevel(before));
        editor.keys("C");
        editor.click({1, 1});
        editor.click({4, 2});
        editor.click({4, 3});
        QCOMPARE(editor.steps(), 0);
        editor.click({4, 3});
        compareStep(editor, before, {"######", "#R...#", "####.#", "####E#"});
    }

    void undoTakesBackOneCornerOfACorridor()
    {
        Editor editor(snakeLevel({"####", "####", "####"}));
        editor.choose("Tiles", "Blank");
        editor.click({3, 2});
        editor.keys("C");
        for (const Point corner : {Point{0, 0}, Point{2, 0}, Point{2, 1}})
            editor.click(corner);
        editor.keys("Ctrl+Z");
        editor.click({0, 2}, Qt::RightButton);
        QCOMPARE(editor.rows(), (QStringList{"...#", "####", "###."}));
    }

    void aCorridorsWidthIsItsOwn()
    {
        Editor editor(blank(5, 3));
        editor.keys("C ] ]");
        editor.choose("Tiles", "Apple");
        editor.click({2, 1});
        QCOMPARE(editor.rows(), (QStringList{".....", "..a..", "....."}));
        editor.keys("C");
        QCOMPARE(editor.workspace.tools().size, 3);
    }

    void theStartIsMovedAndTurnedInHand()
    {
        Editor editor(snakeLevel({"L....", ".....", "....E"}));
        editor.choose("Tiles", "Start");
        editor.keys("F2 ] ] Z");
        editor.drag({1, 1}, {3, 1});
        compareStep(editor, {"L....", ".....", "....E"}, {".....", "...D.", "....E"});
    }

    void aClickWithShiftGoesOnInALine()
    {
        Editor editor(blank(6, 1));
        editor.click({1, 0});
        editor.click({4, 0}, Qt::LeftButton, Qt::ShiftModifier);
        compareStep(editor, {".#...."}, {".####."});
    }

    void aSelectionTurnedAtTheEdgeStaysWhole()
    {
        const QStringList before{"a#S.", "....", "....", "...."};
        Editor editor(snakeLevel(before));
        editor.keys("R");
        editor.drag({0, 0}, {2, 0});
        editor.keys("Z");
        QCOMPARE(editor.rows(), (QStringList{".a..", ".#..", ".S..", "...."}));
        editor.keys("Z Z Z");
        QCOMPARE(editor.rows(), before);
    }

    void resizeNamesTheEntitiesThatWouldGo()
    {
        Level level = findGame("adders")->defaultLevel({});
        const std::size_t count = level.entities.size();
        Editor editor(level);
        editor.expect([&](QWidget &dialog) {
            typeInto(control<QSpinBox>(dialog, "Width"), "1");
            typeInto(control<QSpinBox>(dialog, "Height"), "1");
            const QString lost = describe(level.entities.front(), *level.schema);
            QVERIFY(std::ranges::any_of(dialog.findChildren<QLabel *>(), [&](const QLabel *label) {
                return label->text().contains(lost);
            }));
        });
        editor.keys("Ctrl+R");
        QCOMPARE(editor.level().entities.size(), count);
    }

    void aCorridorInProgressStaysWithItsLevel()
    {
        Bank bank = Bank::of(snakeLevel({"####"}));
        bank.put(Slot{2}, LevelRef(room({})));
        Editor editor;
        editor.context.files.openNew(bank);
        editor.keys("C");
        editor.click({0, 0});
        editor.click({2, 0});
        editor.keys("PgDown");
        QVERIFY(editor.level() == room({}));
        editor.keys("PgUp");
        QCOMPARE(editor.rows(), QStringList{"...#"});
    }

    void selectionMovesOntoItselfAndBack()
    {
        const QStringList before{"#a.S.", ".>..."};
        Editor editor(snakeLevel(before));
        editor.keys("R");
        editor.drag({0, 0}, {1, 1});
        const Selection first = editor.workspace.selection();
        editor.press({0, 0});
        editor.hover({2, 0}, Qt::LeftButton);
        editor.keys("Esc");
        editor.release({2, 0});
        QCOMPARE(editor.rows(), before);

        editor.drag({0, 0}, {1, 0});
        QCOMPARE(editor.rows(), QStringList({".#aS.", "..>.."}));
        editor.keys("Right Left");
        QCOMPARE(editor.rows(),
                 QStringList({".#aS.", "..>.."})); // the Switch that it passed over is back
        editor.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(editor.rows(), before);
        QVERIFY(editor.workspace.selection() == first);
        editor.click({4, 1});
        QCOMPARE(editor.rows(), before);
    }

    void flipsAndTurnsComeRound()
    {
        const QStringList before{".....", ".R>a.", ".^...", "....."};
        Editor editor(snakeLevel(before));
        editor.keys("level.flip-h");
        compareStep(editor, before, {".....", ".a<L.", "...^.", "....."});
        editor.keys("level.rotate-right");
        compareStep(editor, before, {"....", ".>D.", "..v.", "..a.", "...."});
        editor.keys("R");
        editor.drag({1, 1}, {3, 2});
        editor.keys("Z");
        QVERIFY(editor.rows() != before);
        editor.keys("Z Z Z Y Y");
        QCOMPARE(editor.rows(), before);
    }

    void selectSameCutAndPaste()
    {
        Editor editor(snakeLevel({"a#a...", "######"}));
        editor.keys("W");
        editor.click({0, 0});
        editor.keys("Ctrl+X");
        editor.hover({3, 1});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.rows(), QStringList({".#....", "##a#a#"}));
    }

    void clipboardIsExactWithImageEditors()
    {
        Level level = blank(3, 1);
        level.grid().set({0, 0}, Cell{0x010203});
        level.grid().set({1, 0}, Cell{0x7f037f});
        Editor editor(level);
        editor.keys("Ctrl+A Ctrl+C");
        QVERIFY(readPng(QGuiApplication::clipboard()->mimeData()->data("image/png"))->pixels
                == level.grid());
        QCOMPARE(QGuiApplication::clipboard()->image().pixel(1, 0), 0xff7f037fU);

        QImage image(3, 1, QImage::Format_RGB32);
        image.fill(0xfffe0107);
        QGuiApplication::clipboard()->setImage(image);
        editor.keys("Ctrl+V");
        QVERIFY(editor.level().grid() == Grid({3, 1}, Cell{0xfe0107}));
    }

    void resizeHasAnAnchorAndWarns()
    {
        const QStringList before{"R..", "..E"};
        Editor editor(snakeLevel(before));
        editor.expect([](QWidget &dialog) {
            typeInto(control<QSpinBox>(dialog, "Width"), "2");
            typeInto(control<QSpinBox>(dialog, "Height"), "3");
            clickButton(dialog, "Bottom right");
            QCOMPARE(control<QLabel>(dialog, "What would be cut off")->text(),
                     "This cuts off: 1 × Start.");
            clickButton(dialog, "Resize");
        });
        editor.keys("Ctrl+R");
        compareStep(editor, before, {"..", "..", ".E"});
    }

    void rowsColumnsEdgesAndCrop()
    {
        const QStringList before{"###", "R.#", "###"};
        Editor editor(snakeLevel(before));
        editor.hover({1, 1});
        editor.keys("Shift+Ins");
        compareStep(editor, before, {"####", "R..#", "####"});
        editor.keys("Ctrl+Del");
        compareStep(editor, before, {"###", "###"});
        const QPoint handle =
            editor.canvas.camera().widgetPointOf({3, 1.5}).toPoint() + QPoint(9, 0);
        dragMouse(&editor.canvas, handle,
                  handle + editor.canvas.widgetPointOf({2, 0})
                      - editor.canvas.widgetPointOf({0, 0}));
        compareStep(editor, before, {"#####", "R.###", "#####"});
        editor.keys("R");
        editor.drag({0, 1}, {1, 2});
        editor.command("level.crop");
        compareStep(editor, before, {"R.", "##"});
    }

    void entitiesFollowEveryEdit()
    {
        const Entity player{"player", {2, 2}};
        const Entity goblin = goblinAt({4, 4}, {8, 4});
        const Entity archer = archerAt({4, 6}, 3);
        Editor editor(room({player, goblin, archer}));
        const auto compareAndUndo = [&](const std::vector<Entity> &expected) {
            QCOMPARE(editor.level().entities, expected);
            editor.command("edit.undo");
            QCOMPARE(editor.level().entities, (std::vector{player, goblin, archer}));
        };
        editor.keys("level.flip-h");
        compareAndUndo({{"player", {13, 2}}, goblinAt({11, 4}, {7, 4}), archerAt({11, 6}, 1)});
        editor.hover({6, 1});
        editor.keys("Shift+Ins");
        QCOMPARE(editor.level().size(), (Size{16, 12}));
        QCOMPARE(editor.level().grid().at({15, 5}), editor.level().schema->grid().solid);
        compareAndUndo({player, goblinAt({4, 4}, {9, 4}), archer});
        editor.drag({4, 5}, {4, 7}, Qt::RightButton);
        editor.click({10, 8});
        compareAndUndo({player, goblin, archer, archerAt({10, 8}, 3)});
        editor.keys("E");
        editor.click({4, 4});
        compareAndUndo({player, archer});

        editor.keys("R");
        editor.drag({3, 3}, {5, 7});
        editor.drag({3, 3}, {4, 4});
        compareAndUndo({player, goblinAt({5, 5}, {9, 5}), archerAt({5, 7}, 3)});
        editor.keys("Esc");
        editor.click({4, 6});
        editor.keys("Up");
        compareAndUndo({player, goblin, archerAt({4, 5}, 3)});
        editor.keys("Ctrl+D");
        compareAndUndo({player, goblin, archer, archerAt({5, 7}, 3)});
        dragMouse(&editor.canvas,
                  editor.canvas.camera().widgetPointOf({5, 6.5}).toPoint() + QPoint(7, 0),
                  editor.canvas.widgetPointOf({4, 9}));
        compareAndUndo({player, goblin, archerAt({4, 6}, 2)});
        editor.keys("Alt+5");
        clickButton(editor.window, "Entity Earlier in the File");
        compareAndUndo({player, archer, goblin});
    }

    void keyboardAlonePaints()
    {
        Editor editor(blank(4, 3));
        editor.keys("Right Return Down");
        editor.hold(Qt::Key_Shift, true);
        for (int i = 0; i < 2; ++i)
            QTest::simulateEvent(&editor.canvas, true, Qt::Key_Right, Qt::ShiftModifier, {}, false);
        editor.hold(Qt::Key_Shift, false);
        QCOMPARE(editor.rows(), QStringList({".#..", ".###", "...."}));
        QCOMPARE(editor.steps(), 2);
    }
};

TILEWRIGHT_TEST(ToolsTest)

} // namespace tw::test

#include "tools_test.moc"

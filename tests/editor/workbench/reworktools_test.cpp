#include "editor/bank/slotgrid.h"
#include "model/games/jcrawl/game.h"
#include "tests/editor/fixture.h"
#include "tests/support/entities.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QFileInfo>
#include <QScrollBar>
#include <QStatusBar>

namespace tw::test {

class ReworkToolsTest : public QObject
{
    Q_OBJECT

    const QStringList carved{"#########", "#R###E###", "#.###.###", "#..a..###",
                             "#########", "#########", "#########"};

    static std::vector<Point> placesOf(const Level &level)
    {
        std::vector<Point> places;
        std::ranges::transform(std::span(level.entities).subspan(1), std::back_inserter(places),
                               &Entity::at);
        return places;
    }

private Q_SLOTS:
    void aCarvedLevelGetsItsWallBack()
    {
        Editor editor(snakeLevel(carved));
        editor.keys("R");
        editor.drag({2, 3}, {4, 3});
        editor.drag({3, 3}, {3, 5});
        QCOMPARE(editor.rows().mid(3, 3), QStringList({"#.###.###", "#########", "##.a.####"}));
        editor.keys("Ctrl+X");
        QCOMPARE(editor.rows()[5], "#########");
    }

    void theEraserAndDeleteLeaveFloorEvenInACarvedLevel()
    {
        Editor editor(snakeLevel(carved));
        editor.keys("E");
        editor.drag({3, 3}, {7, 3});
        QCOMPARE(editor.rows()[3], "#.......#");
        editor.keys("R");
        editor.drag({1, 3}, {2, 4});
        editor.keys("Del");
        QCOMPARE(editor.rows().mid(3, 2), QStringList({"#.......#", "#..######"}));
    }

    void theEraserDrawsNoWallInTheRealFirstLevel()
    {
        const QString path = referencePath("snakepp/shipped/level1");
        if (!QFileInfo::exists(path))
            QSKIP("The real game's files are not there.");
        Editor editor(*openBank(path)->loaded.bank.levels.begin()->second.load());
        const GridSpec &spec = editor.workspace.gridSpec();
        QCOMPARE(editor.workspace.background(), spec.solid);
        const int width = editor.level().size().width;
        editor.keys("E");
        editor.drag({0, 3}, {width - 1, 3});
        QCOMPARE(editor.level().grid().at({0, 3}), spec.blank);
        QCOMPARE(editor.level().grid().runLength({0, 3}), width);
    }

    void anItemLeavesTheFloorThatItLayOn()
    {
        Editor editor(snakeLevel(carved));
        editor.keys("R");
        editor.click({3, 3});
        editor.keys("Right");
        QCOMPARE(editor.rows()[3], "#...a.###");
        editor.keys("Ctrl+X");
        QCOMPARE(editor.rows()[3], "#.....###");
    }

    void theBackgroundCanBeChosen()
    {
        Editor editor(snakeLevel(carved));
        auto *background = control<QComboBox>(editor.window, "Background");
        QCOMPARE(background->currentText(), "Wall");
        QTest::keyClick(background, Qt::Key_Up);
        editor.keys("F2 R");
        editor.click({7, 5});
        editor.keys("Ctrl+X");
        QCOMPARE(editor.rows()[5], "#######.#");
        editor.keys("Ctrl+Z Ctrl+Z");
        QCOMPARE(background->currentText(), "Wall");
    }

    void aCornerIsDraggedByMouseOrKeys()
    {
        Editor editor(snakeLevel(carved));
        editor.keys("D");
        editor.drag({5, 3}, {7, 4});
        const QStringList moved{"#########", "#R#####E#", "#.#####.#", "#.#####.#",
                                "#..a....#", "#########", "#########"};
        QCOMPARE(editor.rows(), moved);
        editor.keys("Ctrl+Z");
        editor.hover({5, 3});
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down})
            QTest::keyPress(&editor.canvas, key, Qt::ShiftModifier);
        QTest::keyRelease(&editor.canvas, Qt::Key_Shift);
        QCOMPARE(editor.rows(), moved);
    }

    void ellipseAndOutline()
    {
        Editor editor(snakeLevel(QStringList(7, ".........")));
        editor.keys("O");
        editor.drag({1, 1}, {7, 5});
        QCOMPARE(editor.rows().mid(1, 3), QStringList({"..#####..", ".##...##.", ".#.....#."}));
        editor.keys("Ctrl+Z R");
        editor.drag({1, 1}, {4, 3});
        editor.keys("Shift+O");
        QCOMPARE(editor.rows().mid(1, 3), QStringList({".####....", ".#..#....", ".####...."}));
    }

    void scatterKeepsToTheGroundThatItStartsOn()
    {
        Editor editor(
            snakeLevel(QStringList(3, QString(60, u'.')) + QStringList(3, QString(60, u'#'))));
        editor.keys("S");
        editor.choose("Tiles", "Apple");
        editor.drag({0, 2}, {59, 2});
        const qsizetype apples = editor.rows().join("").count(u'a');
        QVERIFY2(apples > 5 && apples < 80, qPrintable(QString::number(apples))); // 36 on average
        QCOMPARE(editor.rows().mid(3), QStringList(3, QString(60, u'#')));
        QCOMPARE(editor.steps(), 1);
    }

    void severalEntitiesAreMovedAlignedAndEditedTogether()
    {
        Level level = jcrawl::game().defaultLevel({});
        for (const Point at : {Point{2, 2}, Point{3, 4}, Point{10, 3}})
            level.entities.push_back(archerAt(at, 2));
        Editor editor(level);
        editor.keys("R");
        for (const Point at : placesOf(level))
            editor.click(at, Qt::LeftButton, Qt::ShiftModifier);
        editor.keys("Ctrl+Alt+H Ctrl+Alt+S");
        editor.drag({6, 2}, {7, 3});
        QCOMPARE(placesOf(editor.level()), std::vector<Point>({{3, 3}, {7, 3}, {11, 3}}));
        editor.command("panel.entities");
        clickButton(editor.window, "Point left");
        QCOMPARE(std::ranges::count(editor.level().entities, Direction::Left, &Entity::facing), 3);
        editor.keys("F2 Ctrl+D");
        QCOMPARE(editor.level().entities.size(), 7);
        QCOMPARE(editor.steps(), 5);
    }

    void theRulerGivesCellsAndSeconds()
    {
        Editor editor(snakeLevel(carved, 4));
        editor.keys("U");
        editor.drag({1, 1}, {5, 3});
        QVERIFY2(editor.window.statusBar()->currentMessage().contains(
                     QRegularExpression("6 cell.*, 1.5 s")),
                 qPrintable(editor.window.statusBar()->currentMessage()));
        QCOMPARE(editor.steps(), 0);
    }

    void scrollBarsComeWithZoomAndMoveTheView()
    {
        Editor editor(snakeLevel(QStringList(80, QString(120, u'.'))));
        auto *bar = control<QScrollBar>(editor.window, "Scroll left and right");
        QVERIFY(!bar->isVisible());
        const QSize size = editor.canvas.size();
        editor.keys("Ctrl++ Ctrl++ Ctrl++ Ctrl++ Ctrl++ Ctrl++");
        QVERIFY(bar->isVisible());
        const QRectF before = editor.canvas.camera().visiblePlaces();
        QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->width() - 40, bar->height() / 2});
        const QRectF after = editor.canvas.camera().visiblePlaces();
        QVERIFY(after.left() > before.left() + 10 && after.top() == before.top());
        QCOMPARE(editor.canvas.size(), size);
        QCOMPARE(editor.steps(), 0);
    }

    void anotherLevelShowsThroughWhereItDiffers()
    {
        Editor editor(snakeLevel(carved));
        editor.keys("Ctrl+Shift+D");
        editor.click({1, 3});
        const auto colourAt = [&](Point cell) {
            return editor.canvas.grab().toImage().pixel(editor.canvas.widgetPointOf(cell));
        };
        editor.hover({0, 0});
        const std::pair before(colourAt({1, 3}), colourAt({5, 3}));
        editor.keys("Shift+U");
        auto *grid = control<SlotGrid>(editor.window, "Level slots");
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->rectOf(Slot::First).center());
        QCOMPARE(editor.workspace.bank()->focus().slot, Slot{2});
        QVERIFY(std::abs(qGray(colourAt({1, 3})) - qGray(before.first)) > 4);
        QVERIFY(std::abs(qGray(colourAt({5, 3})) - qGray(before.second)) <= 1);
        editor.keys("Shift+U");
        QCOMPARE(colourAt({1, 3}), before.first);
    }
};

TILEWRIGHT_TEST(ReworkToolsTest)

} // namespace tw::test

#include "reworktools_test.moc"

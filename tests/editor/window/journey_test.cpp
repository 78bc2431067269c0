#include "editor/play/playview.h"
#include "model/games/jcrawl/game.h"
#include "model/games/snakepp/game.h"
#include "tests/editor/fixture.h"
#include "tests/support/entities.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tw::test {

/// From an empty window to a level that is saved and won, with nothing but mouse and keys.
class JourneyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void snakeLevelFromNewToWin()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mön niveau 蛇");
        Editor editor;
        editor.expect([](QWidget &dialog) {
            typeInto(control<QSpinBox>(dialog, "Width"), "9");
            typeInto(control<QSpinBox>(dialog, "Height"), "5");
            clickButton(dialog, "Create");
        });
        editor.keys("Ctrl+N");
        QCOMPARE(editor.rows(),
                 QStringList({"#########", "#.......#", "#R.....E#", "#.......#", "#########"}));

        editor.drag({4, 1}, {4, 2});
        editor.choose("Tiles", "Apple");
        editor.click({5, 3});
        typeInto(control<QLineEdit>(editor.window, "Hex"), "800000");
        editor.click({6, 1});
        QCOMPARE(editor.problemCodes(), QStringList{"unknown-colour"});
        editor.fix("800000");
        QCOMPARE(editor.rows()[1], "#...#.B.#");
        QCOMPARE(editor.problemCodes(), QStringList{"gate-without-switch"});
        editor.canvas.setFocus();
        editor.keys("Ctrl+Z Ctrl+Z");
        const QStringList painted{"#########", "#...#...#", "#R..#..E#", "#....a..#", "#########"};
        QCOMPARE(editor.rows(), painted);
        QVERIFY(editor.window.isWindowModified());

        editor.expectToType(path);
        editor.keys("Ctrl+S");
        QVERIFY(!editor.window.isWindowModified());
        QVERIFY(editor.window.windowTitle().startsWith("mön niveau 蛇"));
        editor.keys("Ctrl+W");
        QVERIFY(!editor.workspace.document());
        editor.expectToType(path + "/level.png");
        editor.keys("Ctrl+O");
        QCOMPARE(editor.rows(), painted);

        editor.keys("F5 P Down F10 Right F10 F10 F10 F10 F10 Up F10 F10");
        const PlayView::Banner banner = editor.window.findChild<PlayView *>()->banner();
        QCOMPARE(banner.title, "Won");
        QVERIFY(banner.reason.contains("End"));
        editor.keys("F5");
        QCOMPARE(editor.rows(), painted);
        QCOMPARE(editor.window.focusWidget(), &editor.canvas);
        QVERIFY(!editor.window.isWindowModified());
    }

    void playRunsInRealTimeAndSaysWhyItEnded()
    {
        Editor editor(snakeLevel({"R...#E"}, 30));
        editor.keys("F5");
        QCOMPARE(editor.window.findChild<PlayView *>()->banner().title, "3");
        editor.command("test.rate100");
        editor.keys("Space");
        QTRY_VERIFY(editor.context.test.driver()->isOver());
        QCOMPARE(editor.window.findChild<PlayView *>()->banner().reason,
                 "The snake ran into a wall.");
    }

    void crawlRoomFromNewToWin()
    {
        const QTemporaryDir folder;
        Editor editor;
        editor.expect([](QWidget &dialog) {
            QTest::keyClick(control<QComboBox>(dialog, "Game"), Qt::Key_Down);
            clickButton(dialog, "Create");
        });
        editor.keys("Ctrl+N");
        editor.drag({12, 1}, {12, 3});
        for (int x = 1;
             const QString kind : {"Wolf", "Slime", "Magmatrum", "Orc", "Archer", "Goblin"}) {
            editor.choose("Tiles", kind);
            editor.click({x += 1, 8});
        }
        editor.drag(*editor.level().entities.back().target(), {8, 10}); // the handle on its far end
        QCOMPARE(editor.level().entities.back(), goblinAt({7, 8}, {7, 10}));
        editor.choose("Tiles", "Player");
        editor.click({2, 5});
        QCOMPARE(editor.level().entities.size(), 7U);

        const Level built = editor.level();
        editor.expectToType(folder.filePath("level.txt"));
        editor.keys("Ctrl+S Ctrl+W");
        QVERIFY(editor.context.files.open(folder.filePath("level.txt")));
        QVERIFY(editor.level() == built);

        // All but the archer go, and that is put in the player's line of fire.
        editor.keys("R");
        editor.drag({1, 7}, {5, 9});
        editor.click({7, 8}, Qt::LeftButton, Qt::ShiftModifier);
        editor.keys("Del");
        editor.drag({6, 8}, {5, 5});
        editor.keys("Alt+5");
        clickButton(editor.window, "Point up");
        QCOMPARE(editor.level().entities.back(), archerAt({5, 5}, 0));

        editor.keys("F5 P Right F10");
        editor.hold(Qt::Key_Space, true);
        for (int tick = 0; tick < 80; ++tick)
            editor.keys("F10");
        editor.hold(Qt::Key_Space, false);
        editor.keys("Down F10");
        editor.hold(Qt::Key_D, true);
        for (int tick = 0; tick < 40; ++tick)
            editor.keys("F10");
        QCOMPARE(editor.context.test.driver()->play().outcome(), Outcome::Won);
    }

    void playStopsWhereTheRealGameWouldCrash()
    {
        Level room = jcrawl::game().defaultLevel({});
        room.entities = {{"player", {14, 5}}};
        Editor editor(room);
        editor.keys("F5 P Left F10 Right F10");
        editor.hold(Qt::Key_Space, true);
        for (int tick = 0; tick < 15; ++tick)
            editor.keys("F10");
        QVERIFY(editor.window.findChild<PlayView *>()->banner().title.contains("crash"));
        editor.keys("F5");
        QCOMPARE(editor.context.test.record()->deaths.size(), 1U);
    }
};

TILEWRIGHT_TEST(JourneyTest)

} // namespace tw::test

#include "journey_test.moc"

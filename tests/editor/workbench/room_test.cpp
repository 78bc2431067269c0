#include "editor/art/pictures.h"
#include "editor/play/playview.h"
#include "model/games/catalogue.h"
#include "tests/editor/fixture.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QMenuBar>
#include <QTemporaryDir>

namespace tw::test {

/// The room that the window gives to the level, and what it tells a newcomer.
class RoomTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void playFillsTheWindowOrTheScreen()
    {
        Editor editor(snakeLevel({"#######", "#R...E#", "#######"}));
        const QSize size = editor.canvas.size();
        editor.keys("F5 Ctrl+F11");
        QTRY_COMPARE(control<PlayView>(editor.window, "Play-test")->width(), editor.window.width());
        editor.keys("Shift+F11");
        QVERIFY(editor.window.isFullScreen() && !editor.window.menuBar()->isVisible());
        editor.keys("F5");
        QVERIFY(!editor.workspace.isPlaying() && !editor.window.isFullScreen()
                && editor.window.menuBar()->isVisible());
        QTRY_COMPARE(editor.canvas.size(), size);
    }

    void theCameraFollowsThePlayerOverALargeLevel()
    {
        Editor editor(findGame("adders")->defaultLevel(Size{400, 300}));
        editor.keys("F5");
        TileRenderer tiles;
        for (int step = 0; step < 60; ++step) {
            editor.keys("F10");
            const Play &play = editor.context.test.driver()->play();
            const Viewport view = boardViewport(
                {{editor.level(), editor.workspace.look()}, play, {900, 600}, 0, 0, tiles});
            QVERIFY(view.scale >= 20
                    && QRect(0, 0, 900, 600).contains(view.pixelsOf({play.position(), {1, 1}})));
        }
        const Point player = editor.context.test.driver()->play().position();
        QTRY_VERIFY(
            std::abs(control<PlayView>(editor.window, "Play-test")->eye().x() - player.x - 0.5)
            < 0.1);
    }

    void theWelcomePageLeadsToEachJob()
    {
        const QTemporaryDir folder;
        putTree(folder.filePath("game"), treeOf(projectPath("resources/samples/jcrawl")));
        putFile(folder.filePath("own/a.txt"), caveLevel);
        Editor editor;
        const auto choose = [&](const QString &job) {
            QTest::qWait(QApplication::doubleClickInterval());
            if (editor.workspace.bank())
                editor.command("help.welcome");
            clickButton(editor.window, job);
        };
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Create"); });
        choose("Make a new level");
        QVERIFY(editor.canvas.isVisible());
        editor.expectToType(folder.filePath("game"));
        choose("Open my game's levels");
        QCOMPARE(editor.level().game->id(), "jcrawl");
        editor.expectToType(folder.filePath("game/level.txt"));
        editor.expectExport(".dlv");
        editor.expectToType(folder.filePath("room.dlv"));
        choose("Convert levels");
        QVERIFY(QFileInfo::exists(folder.filePath("room.dlv")));
        editor.expectToType(folder.filePath("own"));
        editor.expect([](QWidget &dialog) { QVERIFY(dialog.windowTitle().contains("Describe")); });
        choose("Describe my own game");
    }

    void eachToolSaysWhatItDoes()
    {
        Editor editor(findGame("jcrawl")->defaultLevel({}));
        const auto *hint = control<QLabel>(editor.window, "What the tool does");
        QSet<QString> hints;
        for (const QString key :
             {"B", "S", "E", "L", "P", "O", "F", "C", "D", "I", "R", "W", "N", "U", "T"}) {
            editor.keys(key);
            QVERIFY2(hint->isVisible() && hint->text().contains("click", Qt::CaseInsensitive)
                         && hint->text().contains("drag", Qt::CaseInsensitive),
                     qPrintable(key));
            hints.insert(hint->text());
        }
        QCOMPARE(hints.size(), 15);
    }
};

TILEWRIGHT_TEST(RoomTest)

} // namespace tw::test

#include "room_test.moc"

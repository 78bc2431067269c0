#include "editor/art/pictures.h"
#include "editor/files/samples.h"
#include "editor/play/playview.h"
#include "model/games/catalogue.h"
#include "tests/editor/fixture.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QTemporaryDir>

namespace tw::test {

/// The room that the window gives to the level, and what it tells a newcomer.
class RoomTest : public QObject
{
    Q_OBJECT

    static QDockWidget *dock(const QWidget &window, const char *id)
    {
        return window.findChild<QDockWidget *>(id);
    }
    static bool isOnShow(const QWidget *widget) { return !widget->visibleRegion().isEmpty(); }

private Q_SLOTS:
    void theCanvasHasThreeFifthsOfASmallWindow()
    {
        for (const Sample &sample : samples()) {
            Editor editor;
            editor.context.files.openSample(sample);
            std::ignore = editor.problemCodes();
            QTest::qWait(20);
            const QSize size = editor.canvas.size();
            QCOMPARE(editor.window.size(), QSize(1280, 720));
            QVERIFY2(
                size.width() * size.height() >= 1280 * 720 * 3 / 5,
                qPrintable(
                    QString("%1: %2 x %3").arg(sample.id).arg(size.width()).arg(size.height())));
            QVERIFY(isOnShow(dock(editor.window, "tiles"))
                    && isOnShow(dock(editor.window, "bank")));
            QCOMPARE(isOnShow(dock(editor.window, "colour")),
                     editor.workspace.gridSpec().coding == CellCoding::Pixel);
            QVERIFY(!dock(editor.window, "problems")->isVisible());
            QVERIFY(dock(editor.window, "level")->titleBarWidget()); // its tab has the title
        }
    }

    void problemsComeAndGoWithoutMovingTheCanvas()
    {
        Editor editor(snakeLevel({"#####", "#R.E#", "#####"}));
        std::ignore = editor.problemCodes();
        const QSize size = editor.canvas.size();
        editor.click({3, 1});
        QVERIFY(editor.problemCodes().contains("no-end"));
        QTRY_VERIFY(isOnShow(dock(editor.window, "problems")));
        QCOMPARE(editor.canvas.size(), size);
    }

    void aLayoutOfTheFirstReleaseIsKept()
    {
        QMainWindow old;
        for (const char *id : {"tiles", "level", "bank"}) {
            auto *panel = new QDockWidget;
            panel->setObjectName(id);
            old.addDockWidget(Qt::RightDockWidgetArea, panel);
        }
        QSettings().setValue("window/layout", old.saveState());
        Editor editor(snakeLevel({"R.E"}));
        for (const char *id : {"tiles", "level", "bank", "notes"})
            QCOMPARE(editor.window.dockWidgetArea(dock(editor.window, id)),
                     Qt::RightDockWidgetArea);
        editor.command("panel.reset");
        QCOMPARE(editor.window.dockWidgetArea(dock(editor.window, "tiles")),
                 Qt::LeftDockWidgetArea);
    }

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
        choose("Try a sample");
        QVERIFY(editor.canvas.isVisible());
        editor.expectToType(folder.filePath("game"));
        choose("Open my game's levels");
        QCOMPARE(editor.level().game->id(), "jcrawl");
        editor.expectToType(folder.filePath("game/level.txt"));
        editor.expectMessage("become", "Another Kind of File…");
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
            QVERIFY2(hint->fontMetrics().horizontalAdvance(hint->text())
                         <= hint->contentsRect().width(),
                     qPrintable(hint->text()));
            hints.insert(hint->text());
        }
        QCOMPARE(hints.size(), 15);
    }
};

TILEWRIGHT_TEST(RoomTest)

} // namespace tw::test

#include "room_test.moc"

#include "editor/files/realgame.h"
#include "editor/play/playkeys.h"
#include "editor/widgets/theme.h"
#include "model/games/catalogue.h"
#include "model/games/snakepp/game.h"
#include "tests/editor/fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QStatusBar>
#include <QTabWidget>
#include <QTreeWidget>
#include <QWindow>

namespace tw::test {

class WindowTest : public QObject
{
    Q_OBJECT

    static Level plain() { return snakeLevel({"R.......", "........", "........", ".......E"}); }

    static void wheel(QWidget *widget, QPoint at, QPoint angle, QPoint pixels,
                      Qt::KeyboardModifiers modifiers)
    {
        QWheelEvent event(at, widget->mapToGlobal(at), pixels, angle, {}, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &event);
    }

private Q_SLOTS:
    void initTestCase() { initialiseTheme(); }

    void wheelPansAndZoomsInProportion()
    {
        Editor editor(plain());
        const Camera &camera = editor.canvas.camera();
        const QPoint at = editor.canvas.widgetPointOf({2, 1});
        const double before = camera.zoom();
        for (int i = 0; i < 60; ++i)
            wheel(&editor.canvas, at, {0, 2}, {}, Qt::ControlModifier);
        QVERIFY(std::abs(camera.zoom() / before - Canvas::zoomStep) < 1e-9);
        QVERIFY((editor.canvas.widgetPointOf({2, 1}) - at).manhattanLength() <= 2);

        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, at, at, at, -0.2, {});
        QApplication::sendEvent(&editor.canvas, &pinch);
        QVERIFY(std::abs(camera.zoom() / before - 1) < 1e-9);

        const QPoint start = editor.canvas.widgetPointOf({2, 1});
        wheel(&editor.canvas, at, {24, -16}, {12, -8}, {});
        QCOMPARE(editor.canvas.widgetPointOf({2, 1}) - start, QPoint(12, -8));
        editor.hold(Qt::Key_Space, true);
        dragMouse(&editor.canvas, at, at + QPoint(10, 20));
        editor.hold(Qt::Key_Space, false);
        QCOMPARE(editor.canvas.widgetPointOf({2, 1}) - start, QPoint(22, 12));
        QCOMPARE(editor.steps(), 0);
        editor.keys("Ctrl+0");
        QCOMPARE(editor.canvas.widgetPointOf({2, 1}), at);
    }

    void rawPixelsAndRepeatsShowTheLevel()
    {
        Editor editor(snakeLevel({"F.", ".."}, 7, 3, true));
        const auto colourAt = [&](Point cell) {
            return editor.canvas.grab().toImage().pixel(editor.canvas.widgetPointOf(cell));
        };
        editor.keys("Ctrl+U");
        QCOMPARE(colourAt({0, 0}), 0xffff7f00U);
        QVERIFY(colourAt({2, 0}) != colourAt({3, 0}));
        editor.command("view.repeats");
        QCOMPARE(colourAt({2, 0}), colourAt({3, 0}));
        editor.hover({0, 0});
        QCOMPARE(control<QLabel>(editor.window, "Under the pointer")->text().simplified(),
                 "0, 0 Speed Up ff7f00");
    }

    void focusStaysWhereItIsPut()
    {
        Editor editor(plain());
        auto *hex = control<QLineEdit>(editor.window, "Hex");
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}) {
            hex->setFocus();
            editor.click({3, 1}, button);
            QCOMPARE(editor.window.focusWidget(), &editor.canvas);
        }
        editor.click({3, 2});
        hex->setFocus();
        editor.keys("Ctrl+A E F");
        QCOMPARE(editor.workspace.tools().tool, Tool::Brush);
        QCOMPARE(editor.solved().solution.verdict, Verdict::Solved);
        QCOMPARE(editor.problemCodes(), QStringList());
        QCOMPARE(editor.window.focusWidget(), hex);
    }

    void propertiesAndPaletteSliders()
    {
        Editor editor(plain());
        typeInto(control<QSpinBox>(editor.window, "Speed"), "125");
        clickButton(editor.window, "Wrap");
        auto *slider = control<QSlider>(editor.window, "Average colour, red");
        dragMouse(slider, slider->rect().center(), {slider->width() + 20, 4});
        QCOMPARE(editor.level().property<int>("snakeSpeed"), 125);
        QVERIFY(editor.level().property<bool>("wrap"));
        QCOMPARE(editor.level().property<CosinePalette>("palette").numbers[0], 1.5);
        QCOMPARE(editor.steps(), 3);

        clickButton(editor.window, "Copy Palette");
        const QString line = QGuiApplication::clipboard()->text();
        QCOMPARE(line, "palette = [[1.500 0.500 0.500] [0.500 0.500 0.500] [1.000 1.000 1.000] "
                       "[0.000 0.333 0.667]]");
        QGuiApplication::clipboard()->setText(QString(line).replace("0.667", "-4.25"));
        clickButton(editor.window, "Paste Palette");
        QCOMPARE(editor.level().property<CosinePalette>("palette").numbers[11], -4.25);
        for (int i = 0; i < 4; ++i)
            editor.command("edit.undo");
        QVERIFY(editor.level() == plain());
    }

    void musicIsAttachedCheckedAndRemoved()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("song.wav"), "ID3 not really");
        Editor editor(plain());
        editor.expectToType(folder.filePath("song.wav"));
        clickButton(editor.window, "Attach Music…");
        QCOMPARE(editor.problemCodes(), QStringList{"music-format"});
        clickButton(editor.window, "Remove Music");
        QCOMPARE(editor.problemCodes(), QStringList());
    }

    void aProblemLeadsToItsPlace()
    {
        Level level = snakepp::game().defaultLevel(Size{300, 300});
        level.grid().set({250, 20}, Cell{0x123456});
        Editor editor(level);
        QCOMPARE(editor.problemCodes(), QStringList{"unknown-colour"});
        editor.keys("F8");
        QCOMPARE(editor.canvas.cursorCell(), (Point{250, 20}));
        QVERIFY(editor.canvas.camera().zoom() >= 10
                && editor.canvas.rect().contains(editor.canvas.widgetPointOf({250, 20})));
    }

    void theLayoutIsRemembered()
    {
        const auto widths = [](const Editor &editor) {
            return std::array{control<QWidget>(editor.window, "Tiles")->width(),
                              editor.canvas.width()};
        };
        Editor first(plain());
        const auto usual = widths(first);
        first.keys("Alt+1 Alt+End Alt+End");
        QTRY_VERIFY(widths(first)[0] > usual[0]);
        const auto resized = widths(first);
        first.keys("Alt+8 Shift+Esc");
        first.keys("Ctrl+W");
        first.window.close();
        Editor second(plain());
        QCOMPARE(widths(second), resized);
        QVERIFY(!second.window.findChild<QWidget *>("bank")->isVisible());
        second.command("panel.reset");
        QTRY_COMPARE(widths(second), usual);
        QVERIFY(control<QWidget>(second.window, "Level slots")->isVisible());
    }

    void aSchemeOrCanvasOnlyLeavesTheLayoutAsItWas()
    {
        Editor editor(plain());
        editor.window.resize(1276, 688);
        const auto sizes = [&editor] {
            QTest::qWait(50);
            return std::array{editor.window.size(), editor.canvas.size(),
                              control<QWidget>(editor.window, "Tiles")->size()};
        };
        const auto usual = sizes();
        editor.context.files.open(projectPath("resources/samples/schemes/1"));
        QCOMPARE(sizes()[0], usual[0]);
        editor.context.files.openNew(newBankOf(plain()));
        QVERIFY(sizes() == usual);
        editor.keys("F11");
        QCOMPARE(sizes()[1].width(), usual[0].width());
        editor.keys("F11");
        QVERIFY(sizes() == usual);
        editor.keys("F11 Alt+1");
        QVERIFY(sizes() == usual);
    }

    void aDoubleClickOnTheWelcomePagePaintsNothing()
    {
        Editor editor;
        const auto *list = control<QListWidget>(editor.window, "Samples");
        const QPoint at =
            list->viewport()->mapTo(&editor.window, list->visualItemRect(list->item(0)).center());
        QTest::mouseClick(editor.window.windowHandle(), Qt::LeftButton, {}, at);
        QCoreApplication::processEvents();
        QVERIFY(editor.workspace.level());
        const QPoint onCanvas = editor.canvas.mapTo(&editor.window, editor.canvas.rect().center());
        QTest::mouseClick(editor.window.windowHandle(), Qt::LeftButton, {}, onCanvas);
        QCOMPARE(editor.window.focusWidget(), &editor.canvas);
        QCOMPARE(editor.steps(), 0);
    }

    void oneProblemOrAllAreFixed()
    {
        Level level = plain();
        for (int x = 1; x <= 3; ++x)
            level.grid().set({x, 2}, Cell{0xffffffU - x});
        Editor editor(level);
        QCOMPARE(editor.problemCodes(), QStringList{"unknown-colour"});
        editor.keys("Ctrl+.");
        QCOMPARE(editor.rows()[2], ".#??....");
        std::ignore = editor.problemCodes();
        editor.command("edit.fixAll");
        QCOMPARE(editor.rows()[2], ".###....");
        editor.keys("Ctrl+Z Ctrl+Z");
        QVERIFY(editor.level() == level);
    }

    void noTurnIsSaidToTakeLongerThanTheRun()
    {
        const Editor editor(snakeLevel({"R...", "...E"}));
        QVERIFY(editor.solved().route->tightestTurn());
        QVERIFY(summaryOf(editor.solved()).startsWith("Winnable in")
                && !summaryOf(editor.solved()).contains("turn"));
    }

    void aMissingEndIsListedOnce()
    {
        const Editor editor(snakeLevel({"R......."}));
        QCOMPARE(editor.solved().solution.verdict, Verdict::Impossible);
        std::ignore = editor.problemCodes();
        QCOMPARE(codesOf(editor.context.checker.report().problems), QStringList{"no-end"});
    }

    void commandsAreFoundByName()
    {
        Editor editor(plain());
        editor.expectToType("flip left");
        editor.keys("Ctrl+Shift+P");
        QCOMPARE(editor.rows().first(), ".......L");
        QVERIFY(!editor.context.actions["tool.entity"]->isEnabled());
    }

    void shortcutsAndPlayKeysAreRebound()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("keys"), "LEFT=j\r\nDOWN='K'\r\nBACKONSELF=TRUE ;risky\r\n");
        Editor editor(plain());
        editor.expect([&](QWidget &dialog) {
            const auto *clashes = control<QLabel>(dialog, "Clashes");
            QCOMPARE(clashes->text(), "");
            dialog.findChild<QTabWidget *>()->setCurrentIndex(1);
            auto *list = control<QTreeWidget>(dialog, "Shortcuts");
            list->setCurrentItem(list->findItems("Eraser", Qt::MatchEndsWith).first());
            auto *edit = control<QKeySequenceEdit>(dialog, "New shortcut");
            QTest::keyClick(edit, Qt::Key_B);
            QTRY_VERIFY(clashes->text().contains("Brush"));
            QVERIFY(!control<QAbstractButton>(dialog, "OK")->isEnabled());
            QTest::keyClick(edit, Qt::Key_Q);
            QTRY_COMPARE(clashes->text(), "");

            dialog.findChild<QTabWidget *>()->setCurrentIndex(2);
            clickButton(dialog, "Import Tool Types…");
            clickButton(dialog, "Turn up, key 2");
            QTest::keyClick(control<QAbstractButton>(dialog, "Turn up, key 2"), Qt::Key_K);
            QVERIFY(clashes->text().contains("K is both"));
            clickButton(dialog, "Turn up, key 2");
            QTest::keyClick(control<QAbstractButton>(dialog, "Turn up, key 2"), Qt::Key_Escape);
            clickButton(dialog, "Export Tool Types…");
            clickButton(dialog, "OK");
        });
        editor.expectToType(folder.filePath("keys"));
        editor.expectToType(folder.filePath("out"));
        editor.command("file.settings");
        editor.keys("Q");
        QCOMPARE(editor.workspace.tools().tool, Tool::Eraser);
        editor.keys("F5 P K F10");
        QCOMPARE(snakepp::game().movesText(editor.context.test.driver()->moves()), "D");
        QVERIFY(savedKeyOption("backOnSelf").get());
        QVERIFY(bytesOf(folder.filePath("out")).toUpper().contains("BACKONSELF=TRUE"));
    }

    void theRealGameStartsWithoutAShell()
    {
        const QTemporaryDir folder;
        Editor editor(plain());
        editor.expectToType(folder.filePath("level"));
        editor.expectToType("touch \"" + folder.filePath("ran {level}; $HOME") + '"');
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("ran 1; $HOME")));
        QVERIFY(QFileInfo::exists(folder.filePath("level/level.png")));
    }

    void theRealGameIsFoundInItsOwnFolder()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("start-the-game"), "#!/bin/sh\ntouch ran\n");
        QFile::setPermissions(folder.filePath("start-the-game"),
                              QFile::ReadOwner | QFile::ExeOwner);
        Editor editor(plain());
        RealGame{folder.path()}.save(snakepp::game());
        editor.expectToType(folder.filePath("level"));
        editor.expectToType("start-the-game");
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("ran")));
    }

    void themesAndLooksChangeOnlyColours()
    {
        Editor editor(plain());
        editor.command("theme.dark");
        QVERIFY(editor.window.palette().window().color().lightness() < 80);
        editor.command("theme.light");
        QVERIFY(editor.window.palette().window().color().lightness() > 200);
        editor.command("look.paper");
        QCOMPARE(editor.canvas.grab().toImage().pixelColor(editor.canvas.widgetPointOf({3, 1})),
                 editor.workspace.look().colours.at(LookRole::Floor));
        QVERIFY(!editor.workspace.document()->isModified());
    }
};

TILEWRIGHT_TEST(WindowTest)

} // namespace tw::test

#include "window_test.moc"

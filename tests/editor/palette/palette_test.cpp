#include "editor/art/pictures.h"
#include "editor/widgets/colourtext.h"
#include "model/games/defektris/game.h"
#include "tests/editor/fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>

namespace tw::test {

/// The colour picker, the palette's sliders, and Defektris on its own screen.
class PaletteTest : public QObject
{
    Q_OBJECT

    static QWidget &panel(const Editor &editor)
    {
        return *editor.window.findChild<QDockWidget *>("palette");
    }

    static QColor shownAt(const Editor &editor, Point cell)
    {
        return editor.canvas.grab().toImage().pixelColor(editor.canvas.widgetPointOf(cell));
    }

    static double firstNumber(const Editor &editor)
    {
        return editor.level().property<CosinePalette>("palette").numbers[0];
    }

private Q_SLOTS:
    void aColourIsReadAsPeopleWriteIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("colour");
        for (const char *blue :
             {"0000ff", "#0000FF", "0x0000ff", "$0000ff", "#00f", " \"#00f\", ", "0, 0, 255",
              "0 0 255", "rgb(0, 0, 255)", "rgba(0,0,255,1)", "(0x00, 0x00, 0xff)", "00 00 ff"})
            QTest::newRow(blue) << blue << "#0000ff";
        QTest::newRow("opacity first") << "0xff102030" << "#102030";
        QTest::newRow("opacity last") << "#102030ff" << "#102030";
        for (const char *doubtful : {"ff0000ff", "10 20 30", "00ff", "0, 0, 256", "1, 2", "blue",
                                     "rgba(0,0,255,0.5)", "0.5 0.5 0.5"})
            QTest::newRow(doubtful) << doubtful << "";
    }

    void aColourIsReadAsPeopleWriteIt()
    {
        QFETCH(QString, text);
        const Result<QColor> read = colourFromText(text);
        QTEST(read ? read->name() : QString(), "colour");
        QVERIFY(read || !read.error().cause.isEmpty());
    }

    void hexTakesAColourOrSaysWhyNot()
    {
        Editor editor(snakeLevel({"R..E"}));
        auto *hex = control<QLineEdit>(editor.window, "Hex");
        const auto *why = control<QLabel>(editor.window, "Why that is no colour");
        const auto enter = [&](const QString &text) {
            typeInto(hex, text);
            QTest::keyClick(hex, Qt::Key_Return);
        };
        enter("#f0f");
        QCOMPARE(editor.workspace.tools().cell, Cell{0xff00ff});
        enter("0x0000ff");
        QCOMPARE(editor.workspace.tools().cell, Cell{0x0000ff});
        QVERIFY(!why->isVisible());
        enter("1234567");
        QCOMPARE(editor.workspace.tools().cell, Cell{0x0000ff});
        QVERIFY(why->isVisible() && why->text().contains("not 7"));
    }

    void aSliderHasFineStepsAndRecoloursTheLevelAsItMoves()
    {
        Editor editor(snakeLevel({"R#.E"}));
        auto *slider = control<QSlider>(editor.window, "Average colour, red");
        QVERIFY(slider->width() >= 200);
        const QColor before = shownAt(editor, {1, 0});
        const QPoint middle = slider->rect().center();
        QTest::mousePress(slider, Qt::LeftButton, {}, middle);
        QCOMPARE(firstNumber(editor), 0.5);
        moveMouse(slider, middle + QPoint(3, 0), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(firstNumber(editor), 0.503);
        moveMouse(slider, middle - QPoint(90, 0), Qt::LeftButton);
        QVERIFY(shownAt(editor, {1, 0}) != before);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, middle - QPoint(90, 0));
        QCOMPARE(editor.steps(), 1);
        clickButton(panel(editor), "Restore Palette as Saved");
        QCOMPARE(firstNumber(editor), 0.5);
    }

    void aPresetIsOneStep()
    {
        Editor editor(snakeLevel({"R#.E"}));
        clickButton(panel(editor), "Presets");
        auto *presets = control<QListWidget>(panel(editor), "Presets");
        QTest::mouseClick(presets->viewport(), Qt::LeftButton, {},
                          presets->visualItemRect(presets->item(1)).center());
        QCOMPARE(firstNumber(editor), 0.92);
        QVERIFY(editor.steps() == 1 && !QApplication::activePopupWidget());
    }

    void aRedTintMakesEveryColourRed()
    {
        Editor editor(snakeLevel({"R#.E"}));
        clickButton(panel(editor), "Tint");
        QTest::keyClick(control<QListWidget>(panel(editor), "Tint"), Qt::Key_Return);
        for (int step = 0; step < 20; ++step) {
            const Pixel colour =
                editor.level().property<CosinePalette>("palette").colourAt(step / 20.0);
            QVERIFY(colour.red > 1.5 * std::max(colour.green, colour.blue));
        }
    }

    void patternsAreChosenOnTheScreenFlippedAndCleared()
    {
        Editor editor(defektris::game().defaultLevel({}));
        const auto count = [&](GridIndex grid) {
            return defektris::patternOf(editor.level(), grid).size();
        };
        editor.drag({0, 19}, {5, 19});
        editor.drag({4, 19}, {8, 19});
        QCOMPARE(count(defektris::blockGrid), 4U);
        const std::size_t dots = count(defektris::backgroundGrid);
        editor.click({15, 15}); // beside the well, on the enlarged background
        QCOMPARE(editor.workspace.grid(), defektris::backgroundGrid);
        QVERIFY(count(defektris::backgroundGrid) != dots);
        editor.keys("Esc");
        QCOMPARE(count(defektris::backgroundGrid), 0U);
        QCOMPARE(count(defektris::blockGrid), 4U);
        editor.choose("Layers and patterns", "Bonus");
        QCOMPARE(editor.workspace.grid(), defektris::bonusGrid);
    }

    void aColourIsPickedOnTheScreenSlidAndRestored()
    {
        const Level first = defektris::game().defaultLevel({});
        Editor editor(first);
        editor.click({4, 4}, Qt::RightButton);
        QCOMPARE(editor.workspace.tools().swatch, static_cast<int>(defektris::ColourUse::Well));
        const Point scorePanel{-6, 2};
        editor.click(scorePanel);
        QCOMPARE(editor.steps(), 0);
        QTest::keyClick(control<QSlider>(panel(editor), "Red"), Qt::Key_End);
        QTest::keyClick(control<QSlider>(panel(editor), "Red"), Qt::Key_Left);
        QCOMPARE(defektris::colourIn(editor.level(), defektris::ColourUse::Panel).red, 14 * 17);
        QCOMPARE(shownAt(editor, scorePanel).red(), 14 * 17);
        editor.expect([&](QWidget &whole) { QCOMPARE(whole.size(), editor.window.size()); });
        clickButton(panel(editor), "View All");
        clickButton(panel(editor), "Restore Palette as Saved");
        QVERIFY(editor.level() == first);
    }

    void aRightClickLeavesThePanelsAsTheyAre()
    {
        Editor editor(defektris::game().defaultLevel({}));
        panel(editor).close();
        editor.click({4, 4}, Qt::RightButton);
        QVERIFY(panel(editor).isHidden());
        editor.keys("F11");
        editor.click({15, 15}, Qt::RightButton);
        QVERIFY(editor.context.actions["view.canvasOnly"]->isChecked());
        editor.click({-6, 2});
        QVERIFY(panel(editor).isVisible());
    }

    void theInspectorShowsTheLevelAsTheBankDoes()
    {
        Editor editor(defektris::game().defaultLevel({}));
        const QImage shown =
            control<QWidget>(*editor.window.findChild<QDockWidget *>("inspector"), "Picture")
                ->grab()
                .toImage();
        const QImage wanted = levelPicture(editor.workspace.scene(), shown.size());
        const QPoint corner((shown.width() - wanted.width()) / 2,
                            (shown.height() - wanted.height()) / 2);
        QCOMPARE(shown.copy({corner, wanted.size()}).convertToFormat(QImage::Format_RGB32),
                 wanted.convertToFormat(QImage::Format_RGB32));
    }

    void aDefektrisPaletteIsCopiedToAnotherLevel()
    {
        Editor editor(projectPath("resources/samples/defektris.dlv"));
        const auto colours = [&] { return editor.level().property<IndexedPalette>("palette"); };
        const IndexedPalette copied = colours();
        clickButton(panel(editor), "Copy Palette");
        editor.keys("bank.next");
        QVERIFY(colours() != copied);
        clickButton(panel(editor), "Paste Palette");
        QVERIFY(colours() == copied);
        QGuiApplication::clipboard()->setText("palette = [[1 2 3]]");
        clickButton(panel(editor), "Paste Palette");
        QCOMPARE(editor.steps(), 1);
    }
};

TILEWRIGHT_TEST(PaletteTest)

} // namespace tw::test

#include "palette_test.moc"

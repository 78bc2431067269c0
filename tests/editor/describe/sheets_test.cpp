#include "editor/widgets/sheetview.h"
#include "model/schema/figure.h"
#include "tests/app/run.h"
#include "tests/editor/fixture.h"
#include "tests/support/pipes.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QStatusBar>
#include <QTabBar>

namespace tw::test {

class SheetsTest : public QObject
{
    Q_OBJECT

    /// Picture 5 of its first sheet is no tile.
    struct Works : QTemporaryDir
    {
        Works()
        {
            putTree(path(), {{"tilewright.toml", R"(format = 1
id = "works"
tiles = [
    { id = "floor", value = 0, role = "floor" },
    { id = "pipe", value = "1..5", picture = 0 },
    { id = "bend", value = "7..16", picture = 6 },
    { id = "tap", value = "20..27", picture = { file = "taps.png", size = 8, spacing = 2 } },
]
files = { cells = "numbers", levels = "level{n}.csv", separator = "," }

[sheet] # ours
file = "tiles.png"
size = 8
)"},
                             {"level1.csv", "0,0,0,0\n0,0,0,0\n0,0,0,0\n"},
                             {"tiles.png", pipes::pngOf(pipes::sheet())},
                             {"taps.png", pipes::pngOf(pipes::sheet(4, 2))}});
        }
        QByteArray description() const { return bytesOf(filePath("tilewright.toml")); }
    };

    static SheetView *openSheet(const Editor &editor)
    {
        auto *tabs = control<QTabBar>(editor.window, "Tiles or stamps");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        return control<SheetView>(editor.window, "Sprite sheet");
    }

    static void pick(SheetView *view, Point from, Point to)
    {
        dragMouse(view->viewport(), view->areaOf(from).center(), view->areaOf(to).center());
    }

    static Sprite spriteOf(const Editor &editor, int value)
    {
        return editor.workspace.gridSpec().tileOf(cellOfNumber(value))->look.picture->chief();
    }

private Q_SLOTS:
    void aBlockOfTheSheetIsAStampWithoutWhatIsNoTile()
    {
        const Works works;
        Editor editor(works.path());
        SheetView *view = openSheet(editor);
        pick(view, {2, 2}, {2, 2});
        editor.click({1, 1});
        pick(view, {1, 1}, {0, 0});
        QCOMPARE(view->marked(), (Rect{{0, 0}, {2, 2}}));
        editor.click({1, 1});
        QCOMPARE(valuesOf(editor.level()), "1 2 0 0\n5 11 0 0\n0 0 0 0");

        pick(view, {1, 1}, {1, 1});
        QCOMPARE(editor.window.statusBar()->currentMessage(), "This picture is no tile.");
        QVERIFY(editor.workspace.tools().stamp);
        editor.click({1, 1}, Qt::RightButton);
        QCOMPARE(view->marked(), (Rect{{2, 2}, {1, 1}}));
    }

    void theKeyboardPicksAndZoomsOnEachSheet()
    {
        const Works works;
        Editor editor(works.path());
        SheetView *view = openSheet(editor);
        QTest::keyClick(control<QComboBox>(editor.window, "Sheet"), Qt::Key_Down);
        const int side = view->areaOf({}).width();
        editor.keys("Alt+1 = Right Shift+Right Shift+Down Return");
        QVERIFY(view->areaOf({}).width() > side);
        QVERIFY(editor.canvas.hasFocus());
        editor.click({3, 2});
        QCOMPARE(valuesOf(editor.level()), "0 0 0 0\n0 0 21 22\n0 0 25 26");

        editor.workspace.changeTools([](Toolbox &tools) { tools.take(cellOfNumber(8)); });
        QCOMPARE(control<QComboBox>(editor.window, "Sheet")->currentText(), "tiles.png");
        QCOMPARE(view->marked(), (Rect{{3, 1}, {1, 1}}));
    }

    void aWidenedSheetKeepsItsPicturesIfTheUserSaysSo()
    {
        const Works works;
        const QByteArray before = works.description();
        Editor editor(works.path());
        const std::optional<Rect> place = spriteOf(editor, 7).part;
        editor.expectMessage("tiles.png now has 6 pictures in a row, where it had 4.",
                             "Keep Their Pictures");
        putFile(works.filePath("tiles.png"), pipes::pngOf(pipes::sheet(6)));
        QTRY_COMPARE(works.description(), before + "columns = 4\n");
        QTRY_COMPARE(spriteOf(editor, 7).part, place);

        editor.expectMessage("taps.png now has 5", "Renumber");
        putFile(works.filePath("taps.png"), pipes::pngOf(pipes::sheet(5, 2)));
        QTRY_VERIFY(!editor.isExpecting());
        QCOMPARE(spriteOf(editor, 24).part->origin, (Point{40, 0}));
        QCOMPARE(works.description(), before + "columns = 4\n");
    }

    void aNarrowedSheetSaysWhichPicturesAreCutOff()
    {
        const Works works;
        putFile(works.filePath("tilewright.toml"), works.description() + "columns = 4\n");
        putFile(works.filePath("tiles.png"), pipes::pngOf(pipes::sheet().copy(0, 0, 24, 32)));
        const Ran ran = run({"check", works.path()});
        QVERIFY2(
            (ran.out + ran.err)
                .contains("tiles.png has no picture 3: with \"columns = 4\" that is in column 4 "
                          "of row 1, but the sheet ends at column 3 and row 4."),
            qPrintable(ran.out + ran.err));
    }

    void theWholeSheetIsNumberedInOneStep()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), {{"level1.csv", "0,1,2,0\n0,3,3,0\n1,1,2,2\n0,0,0,0\n"},
                                {"level2.csv", "0,2,2,0\n0,1,3,0\n1,1,2,2\n0,0,0,0\n"},
                                {"art.png", pipes::pngOf(pipes::sheet())}});
        Editor editor;
        editor.expect([&](QWidget &dialog) {
            editor.expectToType(folder.filePath("art.png"));
            editor.expect([](QWidget &picker) {
                typeInto(control<QSpinBox>(picker, "Width"), "8");
                typeInto(control<QSpinBox>(picker, "Height"), "16");
                typeInto(control<QSpinBox>(picker, "Value of the first picture"), "1");
                clickButton(picker, "Pick from the Sheet");
                auto *view = control<SheetView>(picker, "Sprite sheet");
                QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {2, 2});
                clickButton(picker, "Use the Whole Sheet");
            });
            clickButton(dialog, "Picture…");
            clickButton(dialog, "Save and Open");
        });
        QVERIFY(editor.context.files.open(folder.path()));
        const QByteArray text = bytesOf(folder.filePath("tilewright.toml"));
        QVERIFY2(text.contains("[sheet]\nfile = \"art.png\"\nsize = [8, 16]\ncolumns = 4\n"
                               "transparent = \"204020\""),
                 text);
        QVERIFY(text.contains("\ncell_size = [8, 16]\n"));
        QCOMPARE(spriteOf(editor, 2).part, (Rect{{8, 0}, {8, 16}}));
        QCOMPARE(spriteOf(editor, 8).part, (Rect{{24, 16}, {8, 16}}));
        QVERIFY(!editor.workspace.gridSpec().tileOf(Cell{})->look.picture);
    }
};

TILEWRIGHT_TEST(SheetsTest)

} // namespace tw::test

#include "sheets_test.moc"

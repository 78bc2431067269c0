#include "tests/editor/fixture.h"
#include "tests/support/lakes.h"
#include "tests/support/layered.h"

#include <QPushButton>
#include <QTreeWidget>

namespace tw::test {

class TerrainToolsTest : public QObject
{
    Q_OBJECT

    struct Folder : QTemporaryDir
    {
        explicit Folder(const QByteArray &terrains) { putTree(path(), lakes::files(terrains)); }
        QByteArray description() const { return bytesOf(filePath("tilewright.toml")); }
    };

    static void takeWater(Editor &editor, const QString &row = "Water")
    {
        auto *list = control<QTreeWidget>(editor.window, "Terrain brushes");
        QTRY_VERIFY(list->isVisible() && list->topLevelItemCount() == 1);
        QCOMPARE(list->topLevelItem(0)->text(0), row);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(0)).center());
        QCOMPARE(editor.workspace.tools().terrain, "water");
        editor.canvas.setFocus();
    }

    static QByteArray textOf(const Editor &editor)
    {
        const Grid &grid = editor.level().grid();
        lakes::Numbers rows(grid.height());
        CellSet(grid.bounds()).forEach([&](Point p) {
            rows[p.y].push_back(static_cast<int>(numberIn(grid.at(p))));
        });
        return lakes::textOf(rows);
    }

    static QByteArray lakeOf(const CellSet &cells)
    {
        return lakes::textOf(
            lakes::drawn(lakes::firstSize, [&](Point p) { return cells.contains(p); }));
    }

    static CellSet block(Point from, Point to) { return CellSet(Rect::spanning(from, to)); }

private Q_SLOTS:
    void oneClickAcceptsABrushAndOneStrokeIsOneStep()
    {
        const Folder folder({});
        Editor editor(folder.path());
        editor.click({0, 0}); // a tree, which is not saved yet
        takeWater(editor, "Add Water");
        QCOMPARE(
            folder.description().mid(lakes::description().size()),
            "terrains = [\n    { id = \"water\", name = \"Water\", values = [\"10..57\"] },\n]\n");
        editor.keys("Ctrl+Z ] ]");
        editor.drag({3, 3}, {8, 3});
        QCOMPARE(editor.steps(), 1);
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("level1.csv")), lakeOf(block({2, 2}, {9, 4})));
        editor.keys("Ctrl+Z");
        QCOMPARE(textOf(editor), lakeOf({}));

        editor.choose("Tiles", "Tree");
        QCOMPARE(editor.workspace.tools().size, 1);
        QCOMPARE(editor.workspace.tools().terrain, QString());
    }

    void everyToolMendsTheShore()
    {
        const Folder folder(lakes::water);
        Editor editor(folder.path());
        takeWater(editor);
        editor.keys("M P Shift+P");
        editor.drag({1, 1}, {7, 6});
        CellSet wet = block({1, 1}, {14, 6});
        QCOMPARE(textOf(editor), lakeOf(wet));

        editor.keys("E");
        editor.drag({3, 1}, {3, 3});
        wet = wet.subtracted(block({3, 1}, {3, 3})).subtracted(block({12, 1}, {12, 3}));
        QCOMPARE(textOf(editor), lakeOf(wet));

        editor.keys("M L");
        editor.drag({7, 7}, {7, 11});
        wet = wet.united(block({7, 7}, {7, 11}));
        QCOMPARE(textOf(editor), lakeOf(wet));

        editor.keys("R");
        editor.drag({6, 3}, {8, 4});
        editor.keys("Delete");
        QCOMPARE(textOf(editor), lakeOf(wet.subtracted(block({6, 3}, {8, 4}))));
        editor.keys("F");
        editor.click({7, 3});
        QCOMPARE(textOf(editor), lakeOf(wet));

        editor.choose("Tiles", "Grass");
        editor.click({1, 1}); // on the shore
        QCOMPARE(textOf(editor), lakeOf({}));
        QCOMPARE(editor.steps(), 6);
    }

    void aMissingPieceCanBeTaught()
    {
        const Folder folder("terrains = [{ id = 'water', values = '10..56' }]\n");
        Editor editor(folder.path());
        takeWater(editor);
        editor.drag({2, 2}, {4, 2});
        editor.choose("Tiles", "Water 57");
        editor.click({4, 2});
        clickButton(editor.window, "Teach the Brush This");
        QVERIFY(folder.description().contains("values = ['10..56', 57], pieces = { w = 57 }"));
        QTRY_VERIFY(editor.canvas.hasFocus());
    }

    void theKeyboardAcceptsAProposal()
    {
        const Folder folder({});
        Editor editor(folder.path());
        auto *list = control<QTreeWidget>(editor.window, "Terrain brushes");
        QTRY_VERIFY(list->isVisible());
        list->setFocus(Qt::BacktabFocusReason);
        QCOMPARE(list->selectedItems().size(), 1);
        QCOMPARE(folder.description(), lakes::description());
        editor.keys("Return");
        QCOMPARE(editor.workspace.tools().terrain, "water");
        QVERIFY(editor.canvas.hasFocus());
    }

    void eachLayerKeepsItsBrush()
    {
        QTemporaryDir folder;
        putTree(folder.path(),
                {{"tilewright.toml",
                  crates::heading + crates::ground
                      + "terrains = [{ id = 'water', values = '#', pieces = { none = '#' } }]\n"
                      + crates::loot},
                 {"level1.txt", crates::file({"...", "..."})}});
        Editor editor(folder.path());
        takeWater(editor);
        editor.choose("Layers and patterns", "Loot");
        QCOMPARE(editor.workspace.tools().terrain, QString());
        editor.choose("Layers and patterns", "Ground");
        QCOMPARE(editor.workspace.tools().terrain, "water");
    }

    void fillingMendsAFlippedLake()
    {
        const Folder folder(lakes::water);
        Editor editor(folder.path());
        takeWater(editor);
        editor.drag({1, 1}, {1, 4});
        editor.drag({1, 4}, {5, 4});
        editor.keys("R");
        editor.drag({1, 1}, {5, 4});
        editor.keys("X Esc F");
        const QByteArray flipped = lakeOf(block({5, 1}, {5, 4}).united(block({1, 4}, {5, 4})));
        QVERIFY(textOf(editor) != flipped);
        editor.click({5, 1}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(textOf(editor), flipped);
    }

    void aPaintedPieceCorrectsItsPattern()
    {
        const Folder folder(lakes::water);
        Editor editor(folder.path());
        takeWater(editor);
        editor.drag({2, 2}, {4, 2});
        auto *teach = control<QPushButton>(editor.window, "Teach the Brush This");
        QVERIFY(!teach->isVisible());

        const Cell end = editor.level().grid().at({4, 2});
        editor.choose("Tiles", "Water 57");
        editor.click({3, 2});
        QCOMPARE(editor.level().grid().at({4, 2}), end);
        QTest::mouseClick(teach, Qt::LeftButton);
        QVERIFY(folder.description().contains("values = ['10..57'], pieces = { e-w = 57 } }"));
        QTRY_VERIFY(!teach->isVisible());

        takeWater(editor);
        editor.drag({2, 8}, {5, 8});
        QCOMPARE(editor.level().grid().at({4, 8}), Cell{57});
        QCOMPARE(editor.level().grid().at({5, 8}), end);
        QCOMPARE(editor.steps(), 3);
    }
};

TILEWRIGHT_TEST(TerrainToolsTest)

} // namespace tw::test

#include "terrain_test.moc"

#include "model/games/defektris/game.h"
#include "tests/editor/fixture.h"
#include "tests/support/layered.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QListWidget>
#include <QRandomGenerator>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QToolButton>

namespace tw::test {

class LayerEditsTest : public QObject
{
    Q_OBJECT

    static constexpr QLatin1StringView list{"Layers and patterns"};
    const QStringList start{"C#.... ......", "k..g.. ......", "b..... ......"};

    struct Folder : QTemporaryDir
    {
        explicit Folder(const QStringList &layers, const QByteArray &lines = {})
        {
            describe(crates::description);
            putFile(filePath("level1.txt"), crates::file(layers) + lines);
        }
        void describe(const QByteArray &text) const { putFile(filePath("tilewright.toml"), text); }
    };

    static QStringList layersOf(const Editor &editor) { return crates::layersOf(editor.level()); }
    static QString news(const Editor &editor)
    {
        return editor.window.statusBar()->currentMessage();
    }

    static void switchOnly(const Editor &editor)
    {
        auto *only = control<QCheckBox>(editor.window, "This layer only");
        QTest::mouseClick(only, Qt::LeftButton, {}, {8, only->height() / 2});
    }

    static QRgb colourAt(Editor &editor, Point cell)
    {
        return editor.canvas.grab().toImage().pixel(editor.canvas.widgetPointOf(cell));
    }

    static void redescribe(Editor &editor, const Folder &folder, const QByteArray &text)
    {
        const Game *former = editor.level().game;
        folder.describe(text);
        QTRY_VERIFY(editor.level().game != former);
    }

private Q_SLOTS:
    void theCrateTakesItsKeyAlong()
    {
        const Folder folder(start);
        Editor editor(folder.path());
        editor.keys("R");
        editor.click({0, 0});
        editor.drag({0, 0}, {3, 0});
        QCOMPARE(layersOf(editor),
                 QStringList({".#.C.. ......", "...k.. ......", "...b.. ......"}));
        editor.keys("Ctrl+Tab Down Ctrl+S"); // the gem that it covered is back
        const QStringList moved{".#.... ...C..", "...g.. ...k..", "...... ...b.."};
        QCOMPARE(layersOf(editor), moved);
        QCOMPARE(bytesOf(folder.filePath("level1.txt")), crates::file(moved));
        editor.keys("Ctrl+Z Ctrl+Z");
        QCOMPARE(layersOf(editor), start);
    }

    void eachEditTakesAllLayers_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QStringList>("after");
        const auto row = [](const char *keys, const QStringList &after) {
            QTest::newRow(keys) << QString(keys) << after;
        };
        row("X", {"#C.... ......", ".k.g.. ......", ".b.... ......"});
        row("Z", {"C..... #.....", "k..g.. ......", "b..... ......"});
        row("Del", {"...... ......", "...g.. ......", "...... ......"});
        row("Ctrl+D", {"C#.... .C#...", "k..g.. .k....", "b..... .b...."});
        row("Ctrl+X Ctrl+V", {"..C#.. ......", "..kg.. ......", "..b... ......"});
        row("Ctrl+C Ctrl+V", {"C#C#.. ......", "k.kg.. ......", "b.b... ......"});
        row("Ctrl+B Return", {"C#C#.. ......", "k.kg.. ......", "b.b... ......"});
        row("Ctrl+B Ctrl+A Shift+F", {"C#C#C# C#C#C#", "k.kgk. k.k.k.", "b.b.b. b.b.b."});
    }

    void eachEditTakesAllLayers()
    {
        QFETCH(QString, keys);
        QFETCH(QStringList, after);
        for (const char *layer : {"Ground", "Loot"}) {
            Editor editor(crates::level(start));
            editor.choose(list, layer);
            editor.keys("R");
            editor.drag({0, 0}, {1, 0});
            editor.hover({3, 0});
            editor.keys(keys);
            QCOMPARE(layersOf(editor), after);
        }
    }

    void thisLayerOnlySparesTheOthersAndSaysSo()
    {
        Editor editor(crates::level(start));
        editor.keys("R");
        editor.click({0, 0});
        editor.keys("Ctrl+C");
        editor.choose(list, "Loot");
        switchOnly(editor);
        editor.keys("Down");
        QCOMPARE(layersOf(editor), QStringList({start[0], "...g.. k.....", start[2]}));
        editor.hover({5, 1});
        editor.keys("Ctrl+V");
        QCOMPARE(layersOf(editor), QStringList({start[0], "...g.. k....k", start[2]}));
        QCOMPARE(news(editor), "Left out, since \"This layer only\" is on: Ground, Roof.");

        // What is copied from one layer goes back to that layer.
        editor.keys("Ctrl+C");
        editor.choose(list, "Ground");
        editor.hover({4, 1});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.steps(), 2);
        QCOMPARE(news(editor), "Left out, since \"This layer only\" is on: Loot.");
        switchOnly(editor);
        editor.keys("Ctrl+V");
        QCOMPARE(layersOf(editor), QStringList({start[0], "...g.. k...kk", start[2]}));
    }

    void aLockedLayerIsChangedByNothing()
    {
        Editor editor(crates::level(start));
        editor.choose(list, "Loot");
        clickButton(editor.window, "Lock the layer Loot");
        const auto isRefused = [&] {
            const QString said = news(editor);
            editor.window.statusBar()->clearMessage();
            return editor.steps() == 0
                   && said == "That would change the layer Loot, which is locked.";
        };
        editor.press({1, 1});
        QCOMPARE(crates::layersOf(editor.workspace.scene().level), start);
        editor.release({1, 1});
        QVERIFY(isRefused());
        for (const char *keys : {"Ins", "Ctrl+A Del", "R Right", "X", "Shift+F", "Ctrl+X"}) {
            editor.keys(keys);
            QVERIFY2(isRefused(), keys);
        }
        editor.keys("Ctrl+Shift+A");
        editor.click({0, 0});
        editor.keys("Ctrl+C");
        editor.hover({4, 1});
        editor.keys("Ctrl+V");
        QVERIFY(isRefused());

        // From another layer it is left out, as a hidden one is.
        editor.choose(list, "Ground");
        editor.keys("Ctrl+A Del");
        QCOMPARE(layersOf(editor), QStringList({"...... ......", start[1], "...... ......"}));
        clickButton(editor.window, "Lock the layer Ground");
        editor.keys("Ctrl+Z");
        QCOMPARE(layersOf(editor), start);
        clickButton(editor.window, "Unlock the layer Loot");
        editor.choose(list, "Loot");
        editor.keys("Ctrl+A Del");
        QCOMPARE(layersOf(editor), QStringList({start[0], "...... ......", "...... ......"}));
    }

    void theBrushHasNoGhostOnALockedLayer()
    {
        Editor editor(crates::level(start));
        editor.choose(list, "Loot");
        editor.workspace.changeTools([](Toolbox &tools) { tools.take(Cell{u'g'}); });
        const QRgb bare = colourAt(editor, {3, 1});
        editor.hover({3, 1});
        QVERIFY(colourAt(editor, {3, 1}) != bare);
        clickButton(editor.window, "Lock the layer Loot");
        editor.hover({3, 1});
        QCOMPARE(colourAt(editor, {3, 1}), bare);
    }

    void entitiesAreLockedWithTheLowestLayer()
    {
        const Folder folder(start, "guard 2 1\n");
        Editor editor(folder.path());
        clickButton(editor.window, "Lock the layer Ground");
        editor.choose("Tiles", "Guard");
        editor.click({4, 1});
        editor.drag({2, 1}, {3, 1});
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(news(editor), "Entities belong to the layer Ground, which is locked.");

        editor.choose("Entities in file order", "Guard");
        auto *x = control<QAbstractSpinBox>(editor.window, "Place, column");
        typeInto(x, "4");
        QTest::keyClick(x, Qt::Key_Return);
        QTRY_COMPARE(x->text(), "2");
        QCOMPARE(editor.steps(), 0);
    }

    void layersAreFaintOnlyOnRequest()
    {
        Editor editor(crates::level(start));
        const QRgb gem = colourAt(editor, {3, 0});
        clickButton(editor.window, "Dim the layer Loot");
        const QRgb faint = colourAt(editor, {3, 0});
        QVERIFY(faint != gem && faint != colourAt(editor, {3, 1}));
        clickButton(editor.window, "Stop dimming the layer Loot");
        QCOMPARE(colourAt(editor, {3, 0}), gem);
        clickButton(editor.window, "Dim the other layers");
        QCOMPARE(colourAt(editor, {3, 0}), faint);
        editor.choose(list, "Loot");
        QCOMPARE(colourAt(editor, {3, 0}), gem);
    }

    void aHiddenLayerIsNeitherSeenNorEdited()
    {
        Editor editor(crates::level(start));
        editor.drag({0, 0}, {1, 0}, Qt::RightButton);
        editor.hover({-1, -1});
        const QRgb gem = colourAt(editor, {3, 0});
        QVERIFY(gem != colourAt(editor, {3, 1}));
        clickButton(editor.window, "Hide the layer Loot");
        QCOMPARE(colourAt(editor, {3, 0}), colourAt(editor, {3, 1}));
        QCOMPARE(control<QLabel>(editor.window, "What the tool does")->text(),
                 "Hidden, and so left out: Loot.");
        editor.click({5, 1});
        QCOMPARE(layersOf(editor), QStringList({"C#.... ....C#", start[1], "b..... ....b."}));
        editor.keys("Ctrl+A Del");
        QCOMPARE(layersOf(editor), QStringList({"...... ......", start[1], "...... ......"}));
        editor.hover({-1, -1});
        clickButton(editor.window, "Show the layer Loot");
        QCOMPARE(colourAt(editor, {3, 0}), gem);
    }

    void theChosenLayerIsAlwaysInSight()
    {
        Editor editor(crates::level(start));
        const auto *rows = control<QListWidget>(editor.window, list);
        editor.choose(list, "Roof");
        editor.click({5, 0});
        clickButton(editor.window, "Hide the layer Roof");
        QCOMPARE(rows->currentItem()->text(), "Ground");
        clickButton(editor.window, "Hide the layer Ground");
        QCOMPARE(rows->currentItem()->text(), "Loot");
        clickButton(editor.window, "Hide the layer Loot");
        QCOMPARE(news(editor), "One layer must stay in sight.");
        editor.keys("Ctrl+Z");
        QCOMPARE(rows->currentItem()->text(), "Roof");
        QVERIFY(control<QToolButton>(editor.window, "Hide the layer Roof")->isVisible());
        editor.keys("Ctrl+Tab");
        QVERIFY(control<QToolButton>(editor.window, "Hide the layer Ground")->isVisible());
    }

    void entitiesGoWithTheLowestLayer()
    {
        const Folder folder(start, "guard 0 0\n");
        Editor editor(folder.path());
        editor.choose(list, "Loot");
        editor.keys("R");
        editor.drag({1, 0}, {0, 0});
        editor.keys("Right");
        QCOMPARE(editor.level().entities.at(0).at, (Point{1, 0}));
        clickButton(editor.window, "Hide the layer Ground");
        editor.keys("F2 Down");
        QCOMPARE(editor.level().entities.at(0).at, (Point{1, 0}));
        QCOMPARE(layersOf(editor),
                 QStringList({".C#... ......", "...g.. .k....", "...... .b...."}));
        editor.keys("Esc N");
        editor.click({5, 1});
        QCOMPARE(editor.level().entities.size(), 2U);
        QVERIFY(editor.workspace.isShown(GridIndex::Main));
    }

    void theEraserKeepsToItsLayerAndEachLayerKeepsItsBrush()
    {
        Editor editor(crates::level(start));
        editor.choose("Tiles", "Crate");
        editor.keys("F2 E Ctrl+Tab");
        editor.click({0, 0});
        editor.choose(list, "Ground");
        editor.keys("B");
        editor.click({5, 0});
        QCOMPARE(layersOf(editor), QStringList({"C#...C ......", "...g.. ......", start[2]}));
    }

    void aKeptStampHasAllItsLayers()
    {
        const Folder folder(start);
        {
            Editor editor(folder.path());
            editor.drag({0, 0}, {1, 0}, Qt::RightButton);
            editor.expectToType("Locked crate");
            editor.command("edit.keepStamp");
        }
        Editor later(folder.path());
        later.keys("Ctrl+Tab Alt+6");
        later.choose("Stamps", "Locked crate");
        later.click({5, 1});
        QCOMPARE(layersOf(later), QStringList({"C#.... ....C#", "k..g.. ....k.", "b..... ....b."}));
    }

    void aPasteIntoAnotherGameSaysWhatIsLost()
    {
        Editor editor(crates::level(start));
        editor.keys("Ctrl+A Ctrl+C");
        Editor other(snakeLevel({"aaaaaa", "aaaaaa"}));
        other.keys("Ctrl+V");
        QCOMPARE(other.rows(), QStringList({".#....", "......"}));
        QVERIFY2(news(other).contains("only its shape was pasted"), qPrintable(news(other)));
    }

    void patternsHaveNoEyesAndStayApart()
    {
        Editor editor(snakeLevel({"R.E"}));
        auto *rows = control<QListWidget>(editor.window, list);
        QVERIFY(!rows->isVisible());
        editor.context.files.openNew(Bank::of(defektris::game().defaultLevel({})));
        QTRY_VERIFY(rows->isVisible());
        QCOMPARE(rows->count(), 3);
        QVERIFY(std::ranges::none_of(rows->parentWidget()->findChildren<QToolButton *>(),
                                     &QWidget::isVisible));
        QVERIFY(!control<QCheckBox>(editor.window, "This layer only")->isVisible());
        const Level before = editor.level();
        editor.keys("Ctrl+A Shift+F Ctrl+C");
        editor.choose(list, "Bonus");
        QVERIFY(editor.workspace.selection().isEmpty());
        editor.keys("Ctrl+V");
        QCOMPARE(news(editor), "");
        QVERIFY(editor.level().grid(defektris::bonusGrid) == editor.level().grid());
        editor.keys("Ctrl+A Del");
        QVERIFY(editor.level().grid() != before.grid());
        QVERIFY(editor.level().grid(defektris::backgroundGrid)
                == before.grid(defektris::backgroundGrid));
    }

    void anyEditsSpareWhatIsHiddenAndAreUndone()
    {
        const QStringList keys{"Left", "Right",  "Down",   "X",      "Z",       "Del",
                               "Up",   "Ctrl+D", "Ctrl+X", "Ctrl+V", "Ctrl+Tab"};
        QRandomGenerator dice(25);
        const auto anyCell = [&] { return Point{dice.bounded(6), dice.bounded(4)}; };
        Editor editor(crates::level({"C#..C# .C..#. #..C.. ..#..C", "k.g.k. .g..k. g..k.g .k.g..",
                                     "b.b... ...b.b .b..b. b....b"}));
        std::map<int, QStringList> states{{0, layersOf(editor)}};
        editor.keys("Ctrl+A Ctrl+C Esc R");
        for (int step = 0; step < 150; ++step) {
            const Level before = editor.level();
            const GridSet taken = editor.workspace.layers();
            const int choice = dice.bounded(12);
            if (choice == 0)
                switchOnly(editor);
            else if (choice == 1)
                QTest::mouseClick(control<QListWidget>(editor.window, list)
                                      ->parentWidget()
                                      ->findChildren<QToolButton *>()[dice.bounded(3)],
                                  Qt::LeftButton);
            else if (choice < 4 || editor.workspace.selection().isEmpty())
                editor.drag(anyCell(), anyCell());
            else
                editor.keys(keys[dice.bounded(keys.size())]);
            for (const GridIndex grid : before.schema->gridIndices())
                QVERIFY(taken.contains(grid) || editor.level().grid(grid) == before.grid(grid));
            states[editor.steps()] = layersOf(editor);
        }
        QVERIFY(editor.steps() > 20);
        while (editor.steps() > 0) {
            editor.keys("Ctrl+Z");
            QCOMPARE(layersOf(editor), states.at(editor.steps()));
        }
    }

    void aChangedDescriptionLeavesTheToolAndTheHistory()
    {
        const Folder folder(start, "guard 4 1\n");
        Editor editor(folder.path());
        editor.drag({0, 0}, {1, 0}, Qt::RightButton);
        editor.click({1, 1});
        const QStringList stamped = layersOf(editor);
        editor.keys("P");
        QByteArray text = crates::description;
        redescribe(editor, folder,
                   text.replace("}]\nfiles", "}, { id = 'bat', line = 'bat {x} {y}' }]\nfiles"));
        QCOMPARE(news(editor), "The description has been read again.");
        QCOMPARE(editor.workspace.tools().tool, Tool::Rectangle);
        editor.keys("Ctrl+Z");
        QCOMPARE(layersOf(editor), start);
        editor.keys("B");
        editor.click({1, 1});
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("level1.txt")), crates::file(stamped) + "guard 4 1\n");

        editor.choose("Tiles", "Bat");
        redescribe(editor, folder, text.replace("ffd000", "ffd100"));
        QCOMPARE(editor.workspace.tools().tool, Tool::Entity);
        QCOMPARE(editor.workspace.tools().entityKind, "bat");
        QCOMPARE(editor.steps(), 1);
    }

    void aHistoryThatNoLongerFitsIsDroppedAloud()
    {
        const Folder folder(start, "bat 4 1\n");
        Editor editor(folder.path());
        editor.choose(list, "Loot");
        editor.choose("Tiles", "Gem");
        editor.click({5, 1});
        editor.keys("L");
        redescribe(editor, folder,
                   QByteArray(crates::description)
                       .replace("}]\nfiles", "}, { id = 'bat', line = 'bat {x} {y}' }]\nfiles"));
        QVERIFY2(news(editor).contains("can no longer be undone"), qPrintable(news(editor)));
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(editor.level().entities.size(), 1U);
        QVERIFY(editor.workspace.document()->isModified());
        editor.drag({0, 1}, {1, 1});
        QCOMPARE(layersOf(editor)[1], "k..g.. gg...g");
    }
};

TILEWRIGHT_TEST(LayerEditsTest)

} // namespace tw::test

#include "layeredits_test.moc"

#include "editor/files/recoveryfiles.h"
#include "io/clip/stampfile.h"
#include "io/disk/disksource.h"
#include "tests/editor/fixture.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace tw::test {

class DescribedWindowTest : public QObject
{
    Q_OBJECT

    struct Cave : QTemporaryDir
    {
        explicit Cave(const QByteArray &description = caveDescription)
        {
            putTree(path(), {{"tilewright.toml", description},
                             {"maps/a.txt", caveLevel},
                             {"maps/b.txt", caveLevel}});
        }
        void describe(const QByteArray &text) const { putFile(filePath("tilewright.toml"), text); }
    };

private Q_SLOTS:
    void anUnknownFolderIsDescribedAndPainted()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), {{"level1.txt", caveLevel}, {"level2.txt", caveLevel}});
        Editor editor;
        editor.expect([](QWidget &dialog) {
            auto *values = control<QTreeWidget>(dialog, "Values in the files");
            QTreeWidgetItem *gem = values->findItems("*", Qt::MatchExactly).value(0);
            QCOMPARE(gem->text(1), "2");
            QTest::mouseClick(values->viewport(), Qt::LeftButton, {},
                              values->visualItemRect(gem).center());
            auto *name = control<QLineEdit>(dialog, "Name of the tile");
            name->selectAll();
            QTest::keyClicks(name, "Ruby \"red\"");
            QTest::keyClick(name, Qt::Key_Return);
            QTest::keyClicks(control<QComboBox>(dialog, "Role"), "p");
            clickButton(dialog, "Must be within reach of the start");
            clickButton(dialog, "Walls must close each level in");
            typeInto(name, "Ruby \"red\" 2");
            typeInto(name, "Ruby \"red\"");
            clickButton(dialog, "Save and Open");
        });
        QVERIFY(editor.context.files.open(folder.path()));
        QCOMPARE(editor.bank().count(), 2);
        QCOMPARE(editor.level().schema->grid().tileOf(Cell{'*'})->role, Role::PickUp);
        QVERIFY(
            bytesOf(folder.filePath("tilewright.toml")).contains("\nreachable = [\"ruby-red\"]"));
        editor.choose("Tiles", "Ruby \"red\"");
        editor.click({0, 2});
        QCOMPARE(editor.problemCodes(), QStringList{"open-border"});
        QVERIFY(!editor.context.actions["test.play"]->isEnabled());
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("level1.txt")),
                 QByteArray(caveLevel).replace("#.###.#", "*.###.#"));
    }

    void aChangedDescriptionKeepsEditsAndHistory()
    {
        const Cave cave;
        Editor editor(cave.path());
        editor.click({2, 1});
        editor.expectToType("copy");
        editor.command("bank.duplicate");
        cave.describe(
            QByteArray(caveDescription).replace("\"rock\",", "\"rock\", name = \"Granite\","));
        QTRY_COMPARE(editor.level().game->describe(Cell{'#'}, GridIndex::Main), "Granite");
        const Game *game = editor.level().game;

        cave.describe(caveDescription + "raged = true\n");
        QTRY_COMPARE(editor.problemCodes(), QStringList{"description"});
        QCOMPARE(editor.context.checker.report().problems.front().line, 15);
        QCOMPARE(editor.level().game, game);

        editor.keys("Ctrl+Z");
        QCOMPARE(editor.level().game, game);
        QCOMPARE(editor.level().grid().at({2, 1}), Cell{'#'});
        editor.keys("Ctrl+Z");
        QCOMPARE(valuesOf(editor.level()) + u'\n', caveLevel);
        editor.keys("Ctrl+Y Ctrl+S");
        QCOMPARE(bytesOf(cave.filePath("maps/a.txt")), QByteArray(caveLevel).replace("M.", "M#"));
        cave.describe(caveDescription);
        QTRY_COMPARE(editor.problemCodes(), QStringList());
    }

    void anotherLayoutKeepsTheEdits()
    {
        const Cave cave;
        Editor editor(cave.path());
        editor.click({2, 1});
        cave.describe(caveDescription + "header = [\"{top}\"]\n");
        QTRY_COMPARE(editor.level().size().height, 4);
        QCOMPARE(editor.level().grid().at({2, 0}), Cell{'#'});
        QVERIFY(editor.workspace.document()->isModified());

        cave.describe(QByteArray(caveDescription).replace("*.txt", "a.*"));
        QTRY_VERIFY(editor.problemCodes().contains("description"));
        editor.keys("Ctrl+S");
        QTRY_COMPARE(editor.bank().count(), 1);
        QCOMPARE(bytesOf(cave.filePath("maps/a.txt")), QByteArray(caveLevel).replace("M.", "M#"));
        QCOMPARE(bytesOf(cave.filePath("maps/b.txt")), caveLevel);
    }

    void aBrokenDescriptionOpensAtItsLine()
    {
        const Cave cave(caveDescription + "raged = true\n");
        Editor editor;
        editor.expect([](QWidget &dialog) {
            auto *text = control<QPlainTextEdit>(dialog, "Text of the description");
            QCOMPARE(text->textCursor().blockNumber(), 14);
            QTest::keyClick(text, Qt::Key_Delete);
            QTest::keyClick(text, Qt::Key_Delete);
            QTest::keyClicks(text, "rag");
            QTRY_VERIFY(control<QPushButton>(dialog, "Save")->isEnabled());
            clickButton(dialog, "Save");
        });
        QVERIFY(editor.context.files.open(cave.path()));
        QCOMPARE(bytesOf(cave.filePath("tilewright.toml")), caveDescription + "ragged = true\n");
    }

    void layersArePaintedApartAndResizedTogether()
    {
        const auto games = loadGames(DiskSource(), projectPath("examples/kaarin"));
        Editor editor(games->front()->defaultLevel(Size{8, 6}));
        auto *search = control<QLineEdit>(editor.window, "Find a tile");
        QTest::keyClicks(search, "wat 49");
        QTest::keyClick(search, Qt::Key_Return);
        editor.click({3, 3});
        editor.command("level.nextGrid");
        editor.choose("Tiles", "Crab");
        const QImage before = editor.canvas.grab().toImage();
        editor.click({3, 3});
        editor.hover({-1, -1});
        QVERIFY(editor.canvas.grab().toImage().pixel(editor.canvas.widgetPointOf({3, 3}))
                != before.pixel(editor.canvas.widgetPointOf({3, 3})));
        editor.hover({0, 0});
        editor.keys("Ins");
        QCOMPARE(editor.level().grids[0].at({3, 4}), Cell{49});
        QCOMPARE(editor.level().grids[1].at({3, 4}), Cell{0});
        QCOMPARE(editor.level().grids[2].size(), (Size{8, 7}));
    }

    void channelsAreCalledByTheirFields()
    {
        Editor editor(
            loadGames(DiskSource(), projectPath("examples/prelude"))->front()->defaultLevel({}));
        editor.choose("Tiles", "Door");
        typeInto(control<QSpinBox>(editor.window, "Link"), "5");
        editor.click({3, 3});
        QCOMPARE(pixelOf(editor.level().grid().at({3, 3})), (Pixel{0xc6, 0xc6, 0xc6, 250}));
        editor.choose("Tiles", "Wall");
        editor.click({3, 3}, Qt::RightButton);
        QCOMPARE(pixelOf(editor.workspace.tools().cell).alpha, 250);
    }

    void unsavedWorkIsRecoveredIntoItsOwnFile()
    {
        const Cave cave;
        const QTemporaryDir aside;
        Editor editor(cave.path());
        editor.click({2, 1});
        REQUIRE(writeRecovery(aside.path(), recoveryPlanner(*editor.workspace.document())()));
        cave.describe(caveDescription + "# changed since\n");
        Result<Recovered> recovered = readRecovery(aside.path());
        REQUIRE(recovered);
        REQUIRE(recovered->document->save());
        QCOMPARE(
            treeOf(cave.filePath("maps")),
            (Tree{{"a.txt", QByteArray(caveLevel).replace("M.", "M#")}, {"b.txt", caveLevel}}));
    }

    void aStampOutlivesItsGameNotBeingOpen()
    {
        const QByteArray file =
            "{\"version\": 1, \"stamps\": [{\"name\": \"x\", \"game\": \"far-away\", "
            "\"described\": 2, \"grid\": 0, \"width\": 1, \"rows\": [\"23\"]}]}";
        const auto stamps = readStamps(file);
        REQUIRE(stamps);
        QCOMPARE(QJsonDocument::fromJson(writeStamps(*stamps)), QJsonDocument::fromJson(file));
    }
};

TILEWRIGHT_TEST(DescribedWindowTest)

} // namespace tw::test

#include "described_test.moc"

#include "editor/widgets/picturebox.h"
#include "io/files/bankfiles.h"
#include "io/files/forplayers.h"
#include "io/formats/zip/archive.h"
#include "io/image/picture.h"
#include "model/convert/mapping.h"
#include "model/games/catalogue.h"
#include "tests/editor/fixture.h"
#include "tests/support/maps.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QTreeWidget>

namespace tw::test {

class ConvertDialogTest : public QObject
{
    Q_OBJECT

    static constexpr const char *things = "What each tile becomes";

    static void accept(QWidget &dialog) { clickButton(dialog, "Convert"); }

    static Level firstLevelAt(const QString &path)
    {
        return *openBank(path)->loaded.bank.find(Slot::First)->load();
    }

    /// Empty while the table has no such row.
    static QString choiceOf(QWidget &dialog, const QString &name, const QString &row)
    {
        const auto *table = control<QTreeWidget>(dialog, name);
        const QList<QTreeWidgetItem *> found = table->findItems(row, Qt::MatchStartsWith);
        return found.isEmpty() ? QString() : found.first()->text(table->columnCount() - 1);
    }

    static void pick(QWidget &dialog, const QString &name, const QString &thing,
                     const QString &choice)
    {
        auto *table = control<QTreeWidget>(dialog, name);
        QTRY_VERIFY(!choiceOf(dialog, name, thing).isEmpty());
        QTimer::singleShot(0, table, [table, choice] {
            auto *menu = table->findChild<QMenu *>();
            for (QAction *action : menu->actions()) {
                if (action->text() == choice)
                    menu->setActiveAction(action);
            }
            QTest::keyClick(menu, Qt::Key_Return);
        });
        const QRect row =
            table->visualItemRect(table->findItems(thing, Qt::MatchStartsWith).first());
        QTest::mouseClick(
            table->viewport(), Qt::LeftButton, {},
            {table->columnViewportPosition(table->columnCount() - 1) + 20, row.center().y()});
        QTRY_COMPARE(choiceOf(dialog, name, thing), choice);
    }

private Q_SLOTS:
    void conversionShowsLossesAndTakesAMapping()
    {
        const QTemporaryDir folder;
        QStringList rows(12, QString(30, u'.'));
        rows[3].replace(3, 3, "R.a");
        Editor editor(snakeLevel(rows));
        editor.expectExport(".dlv", "JCrawl");
        editor.expect([](QWidget &dialog) {
            const auto *losses = control<QListWidget>(dialog, "What is dropped, changed or added");
            QTRY_VERIFY(!losses->findItems("ropped: Apple", Qt::MatchContains).isEmpty());
            QVERIFY(!losses->findItems("cells are left", Qt::MatchContains).isEmpty());
            QTest::keyClick(control<QComboBox>(dialog, "Size"), Qt::Key_Down);
            QTRY_VERIFY(!losses->findItems("outside the crop", Qt::MatchContains).isEmpty());
            auto *before = control<PictureBox>(dialog, "Before");
            QTest::mouseClick(before, Qt::LeftButton, {}, before->rect().center());
            QTRY_VERIFY(control<QSpinBox>(dialog, "Crop from column")->value() > 5);
            typeInto(control<QSpinBox>(dialog, "Crop from column"), "1");
            typeInto(control<QSpinBox>(dialog, "Crop from row"), "0");
            pick(dialog, things, "Apple", "Slime");
            QTRY_VERIFY(losses->findItems("ropped: Apple", Qt::MatchContains).isEmpty());
            clickButton(dialog, "Save Mapping…");
            clickButton(dialog, "Convert");
        });
        editor.expectToType(folder.filePath("apples.json"));
        editor.expectToType(folder.filePath("room.dlv"));
        editor.command("file.convert");
        QCOMPARE(editor.rows(), rows);
        QCOMPARE(firstLevelAt(folder.filePath("room.dlv")).entities,
                 (std::vector<Entity>{{"player", {2, 3}}, {"slime", {4, 3}}}));
        QCOMPARE(Mapping::fromJson(bytesOf(folder.filePath("apples.json")))->rules.size(), 1U);
    }

    void aPictureAndAForeignMapComeInThroughIt()
    {
        const QTemporaryDir folder;
        Grid pixels({4, 1}, Cell{0x040203});
        pixels.set({0, 0}, Cell{0x05f800});
        pixels.set({2, 0}, Cell{0xf01005});
        pixels.set({3, 0}, Cell{0xeeeeee});
        putFile(folder.filePath("photo.png"), *writePng(pixels));
        const QByteArray map =
            R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="t" tilewidth="1" tileheight="1" tilecount="4" columns="4"><image source="photo.png" width="4" height="1"/></tileset>
            <layer width="4" height="1"><data encoding="csv">2,0,0,0</data></layer></map>)";
        putFile(folder.filePath("theirs.tmx"), map);

        Editor editor;
        editor.expectToType(folder.filePath("photo.png"));
        editor.expect(accept);
        editor.command("file.importPicture");
        QCOMPARE(editor.rows(), QStringList{"R.E#"});
        editor.expectMessage("Save the changes", "Discard");
        editor.expect(accept);
        QVERIFY(editor.context.files.open(folder.filePath("theirs.tmx")));
        QCOMPARE(editor.rows(), QStringList{"#R.E"});
        QVERIFY(editor.workspace.document()->path().isEmpty());
    }

    void aRoomGrowsToTheSizeThatIsTyped()
    {
        const QTemporaryDir folder;
        Editor editor(findGame("jcrawl")->defaultLevel({}));
        editor.expectExport(".png", "Snake++");
        editor.expect([](QWidget &dialog) {
            QTRY_COMPARE(control<QSpinBox>(dialog, "Width")->value(), 32);
            typeInto(control<QSpinBox>(dialog, "Width"), "48");
            accept(dialog);
        });
        editor.expectToType(folder.filePath("level.png"));
        editor.command("file.convert");
        QCOMPARE(firstLevelAt(folder.filePath("level.png")).size(), (Size{48, 24}));
    }

    void aSketchGetsItsCellSizeProposed()
    {
        const QTemporaryDir folder;
        const QStringList rows{"#######", "#R..#.#", "#.#...#", "#...#E#", "#######"};
        putFile(folder.filePath("sketch.png"),
                *writePng(screenshotOf(snakeLevel(rows).grid(), 24, {5, 9})));
        Editor editor;
        editor.expectToType(folder.filePath("sketch.png"));
        editor.expect([](QWidget &dialog) {
            auto *cell = control<QSpinBox>(dialog, "Pixels in a cell");
            QTRY_COMPARE(cell->value(), 24);
            QVERIFY(std::abs(control<QSpinBox>(dialog, "Grid offset down")->value() - 9) <= 1);
            accept(dialog);
        });
        editor.command("file.importPicture");
        QCOMPARE(editor.rows(), rows);
    }

    void inkOnPaperIsTakenForWallUntilThatIsUnticked()
    {
        const QTemporaryDir folder;
        putFile(
            folder.filePath("ink.png"),
            *writePng(snakeLevel({".......", ".R####.", ".#####.", ".####E.", "......."}).grid()));
        Editor editor;
        editor.expectToType(folder.filePath("ink.png"));
        editor.expect([](QWidget &dialog) {
            QTRY_COMPARE(choiceOf(dialog, things, "the colour #000000"), "Wall");
            QTest::keyClick(control<QCheckBox>(dialog, "Dark is wall"), Qt::Key_Space);
            QTRY_COMPARE(choiceOf(dialog, things, "the colour #000000"), "Blank");
            clickButton(dialog, "Cancel");
        });
        editor.command("file.importPicture");
        QVERIFY(!editor.isExpecting());
    }

    void aCorrectedGuessIsRememberedForItsTileset()
    {
        const QTemporaryDir folder;
        putFile(
            folder.filePath("a.tmx"),
            tiledMap({{"Ground", "1111 1111"}, {"Walls", "0200 0000"}, {"Trees", "0000 0300"}}));
        putFile(
            folder.filePath("b.tmx"),
            tiledMap({{"Ground", "1111 1111"}, {"Walls", "0020 0000"}, {"Trees", "0000 3000"}}));
        Editor editor;
        editor.expect([](QWidget &dialog) {
            QTRY_COMPARE(choiceOf(dialog, "Which layers count", "Ground"), "Not at all");
            pick(dialog, "Which layers count", "Trees", "Tile by tile");
            pick(dialog, things, "tile 2", "Apple");
            QTest::keyClick(control<QComboBox>(dialog, "Convert to"), Qt::Key_Down);
            QTest::keyClick(control<QComboBox>(dialog, "Convert to"), Qt::Key_Up);
            accept(dialog);
        });
        QVERIFY(editor.context.files.open(folder.filePath("a.tmx")));
        QCOMPARE(editor.rows().first()[1], u'#');
        QCOMPARE(editor.rows().last()[1], u'a');

        editor.expectMessage("Save the changes", "Discard");
        editor.expect([](QWidget &dialog) {
            QTRY_COMPARE(choiceOf(dialog, things, "tile 2"), "Apple");
            clickButton(dialog, "Guess Again");
            QTRY_COMPARE(choiceOf(dialog, "Which layers count", "Trees"), "Not at all");
            accept(dialog);
        });
        QVERIFY(editor.context.files.open(folder.filePath("b.tmx")));
        QCOMPARE(editor.rows().first()[2], u'#');
        QVERIFY(!editor.rows().join(u' ').contains(u'a'));
    }

    void aMapOfWhichNoLayerCountsIsNotTaken()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.tmx"), tiledMap({{"Shadows", "0200 0000"}}));
        Editor editor;
        editor.expect([](QWidget &dialog) {
            QTRY_COMPARE(choiceOf(dialog, "Which layers count", "Shadows"), "Not at all");
            QVERIFY(!control<QAbstractButton>(dialog, "Convert")->isEnabled());
            pick(dialog, "Which layers count", "Shadows", "Tile by tile");
            accept(dialog);
        });
        QVERIFY(editor.context.files.open(folder.filePath("a.tmx")));
    }

    void aProjectComesInWholeOrOneLevelOfIt()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("p.ldtk"),
                ldtkProject({ldtkLevel("Hall", "0100 0000"), ldtkLevel("Deep_Cave", "0010 0000")}));
        Editor editor;
        editor.expect(accept);
        QVERIFY(editor.context.files.open(folder.filePath("p.ldtk")));
        QCOMPARE(editor.bank().count(), 2);
        editor.expectMessage("Save the changes", "Discard");
        editor.expect([](QWidget &dialog) {
            QTest::keyClick(control<QCheckBox>(dialog, "Convert all levels"), Qt::Key_Space);
            QTest::keyClick(control<QComboBox>(dialog, "Level to show"), Qt::Key_Down);
            accept(dialog);
        });
        QVERIFY(editor.context.files.open(folder.filePath("p.ldtk")));
        QCOMPARE(editor.bank().count(), 1);
        QCOMPARE(nameOf(editor.level()), "Deep Cave");
    }

    void aBrokenPictureCannotBeAccepted()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("cut.png"), writePng(Grid({40, 40}))->left(45));
        Editor editor;
        editor.expectToType(folder.filePath("cut.png"));
        editor.expect([](QWidget &dialog) {
            const auto *losses = control<QListWidget>(dialog, "What is dropped, changed or added");
            QTRY_VERIFY(!losses->findItems("cut.png", Qt::MatchContains).isEmpty());
            QVERIFY(!control<QAbstractButton>(dialog, "Convert")->isEnabled());
            clickButton(dialog, "Cancel");
        });
        editor.command("file.importPicture");
        QVERIFY(!editor.isExpecting());
    }

    void aCampaignGoesToAFolderOfMapsAndBack()
    {
        const QTemporaryDir folder;
        Editor editor(projectPath("resources/samples/jcrawl"));
        const Bank before = editor.bank();
        editor.expectExport("A folder of Tiled maps");
        editor.expectToType(folder.filePath("maps"));
        editor.command("file.export");
        QVERIFY(QFileInfo::exists(folder.filePath("maps/level4.tmx")));
        editor.expectToType(folder.filePath("maps"));
        editor.command("file.importFolder");
        QVERIFY(editor.workspace.document()->path().isEmpty());
        QCOMPARE(editor.bank().count(), before.count());
        QCOMPARE(editor.level().entities, before.find(Slot::First)->load()->entities);
    }

    void aZipFileCarriesWhatIsTicked()
    {
        const QTemporaryDir folder;
        Editor editor(projectPath("resources/samples/jcrawl"));
        editor.expectExport(".zip");
        editor.expectToType(folder.filePath("rooms.zip"));
        editor.expect([](QWidget &dialog) {
            QTest::keyClick(control<QCheckBox>(dialog, "A picture of the levels"), Qt::Key_Space);
            clickButton(dialog, "Export");
        });
        editor.command("file.export");
        const Result<FileSet> entries = readArchive(bytesOf(folder.filePath("rooms.zip")), {});
        REQUIRE(entries);
        QVERIFY(entries->contains(readMeName) && !entries->contains(levelsPictureName));
    }
};

TILEWRIGHT_TEST(ConvertDialogTest)

} // namespace tw::test

#include "convertdialog_test.moc"

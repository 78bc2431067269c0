#include "editor/document/schemedocument.h"
#include "editor/scheme/keywordtable.h"
#include "editor/widgets/picturebox.h"
#include "io/image/picture.h"
#include "model/convert/mapping.h"
#include "tests/editor/fixture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>

namespace tw::test {

/// The conversion dialog and the scheme editor.
class OtherEditorsTest : public QObject
{
    Q_OBJECT

    static void mapTo(QWidget &dialog, const QString &thing, const QString &choice)
    {
        auto *table = control<QTreeWidget>(dialog, "What each tile becomes");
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
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          {table->columnViewportPosition(2) + 20, row.center().y()});
    }

private Q_SLOTS:
    void conversionShowsLossesAndTakesAMapping()
    {
        const QTemporaryDir folder;
        QStringList rows(12, QString(30, u'.'));
        rows[3].replace(3, 3, "R.a");
        Editor editor(snakeLevel(rows));
        editor.expect([](QWidget &dialog) {
            const auto *losses = control<QListWidget>(dialog, "What is dropped, changed or added");
            QTRY_VERIFY(!losses->findItems("dropped: Apple", Qt::MatchContains).isEmpty());
            auto *before = control<PictureBox>(dialog, "Before");
            QTest::mouseClick(before, Qt::LeftButton, {}, before->rect().center());
            QTRY_VERIFY(control<QSpinBox>(dialog, "Crop from column")->value() > 5);
            typeInto(control<QSpinBox>(dialog, "Crop from column"), "1");
            typeInto(control<QSpinBox>(dialog, "Crop from row"), "0");
            mapTo(dialog, "Apple", "Slime");
            QTRY_VERIFY(losses->findItems("dropped: Apple", Qt::MatchContains).isEmpty());
            clickButton(dialog, "Save Mapping…");
            clickButton(dialog, "Convert");
        });
        editor.expectToType(folder.filePath("apples.json"));
        editor.command("file.convert");
        QCOMPARE(editor.level().entities,
                 (std::vector<Entity>{{"player", {2, 3}}, {"slime", {4, 3}}}));
        QVERIFY(editor.window.isWindowModified());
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
        const auto accept = [](QWidget &dialog) { clickButton(dialog, "Convert"); };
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

    void aSchemeIsEditedPreviewedAndSaved()
    {
        const QTemporaryDir colors;
        const Tree first = treeOf(projectPath("resources/samples/schemes/1"));
        putTree(colors.filePath("1"), first);
        Editor editor(colors.path());
        const auto &scheme = qobject_cast<SchemeDocument *>(editor.workspace.document())->scheme();
        auto *table = editor.window.findChild<KeywordTable *>();
        QWidget &page = *table->parentWidget();
        auto *preview = control<PictureBox>(page, "Preview");

        typeInto(control<QLineEdit>(page, "Search keywords"), "wall a");
        table->choose(scheme::findKeyword("Wall A"), scheme::Chapter::Normal);
        table->setFocus();
        editor.keys("Right");
        QCOMPARE(table->chapter(), scheme::Chapter::Disco);
        QTest::keyClick(control<QComboBox>(page, "Colour scale"), Qt::Key_Down);
        typeInto(control<QSpinBox>(page, "Value"), "255");
        typeInto(control<QSpinBox>(page, "Saturation"), "190");
        typeInto(control<QSpinBox>(page, "Hue"), "225");
        QCOMPARE(scheme.colour("Wall A", {scheme::Chapter::Disco}), (Pixel{255, 65, 199}));
        QCOMPARE(preview->grab().toImage().pixel(30, preview->height() - 10), qRgb(255, 65, 199));

        editor.expectToType("D06.4");
        editor.command("scheme.addOverride");
        typeInto(control<QLineEdit>(page, "Hex"), "123456");
        QVERIFY(table->currentItem()->toolTip(2).endsWith("overridden"));
        QCOMPARE(editor.problemCodes(), QStringList{"missing-preview"});
        editor.command("scheme.makePreview");
        QCOMPARE(editor.problemCodes(), QStringList());
        editor.keys("Ctrl+S");
        QCOMPARE((*SchemeDocument::open(colors.filePath("1")))
                     ->scheme()
                     .colour("Wall A", {scheme::Chapter::Brain, "D06.4"}),
                 (Pixel{0x12, 0x34, 0x56}));

        while (editor.steps() > 0)
            editor.command("edit.undo");
        editor.keys("Ctrl+S");
        QVERIFY(treeOf(colors.filePath("1")) == first);
        editor.command("scheme.new");
        QCOMPARE(editor.workspace.document()->path(), colors.filePath("2"));
    }
};

TILEWRIGHT_TEST(OtherEditorsTest)

} // namespace tw::test

#include "dialogs_test.moc"

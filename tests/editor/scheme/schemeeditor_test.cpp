#include "editor/document/schemedocument.h"
#include "editor/scheme/keywordtable.h"
#include "editor/scheme/schemepreview.h"
#include "editor/widgets/picturebox.h"
#include "tests/editor/fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace tw::test {

class SchemeEditorTest : public QObject
{
    Q_OBJECT

    static Tree lantern() { return treeOf(projectPath("resources/samples/schemes/1")); }

    static const scheme::Scheme &schemeIn(const Editor &editor)
    {
        return qobject_cast<SchemeDocument *>(editor.workspace.document())->scheme();
    }

    /// The preview may be smaller than its widget.
    static QPoint onTheFirstWall(const QWidget &preview)
    {
        return {preview.width() / 2 + preview.height() * 5 / 24, preview.height() * 17 / 24};
    }

    static QImage previewOf(const SceneValues &values)
    {
        QImage image(previewSizeFor(352), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        paintPreview(painter, image.size(), values);
        return image;
    }

    static void clickCell(KeywordTable &table, const QString &keyword, int column,
                          Qt::KeyboardModifiers modifiers = {})
    {
        const QTreeWidgetItem *row =
            table.findItems(keyword, Qt::MatchRecursive | Qt::MatchExactly).last();
        table.scrollToItem(row);
        QTest::mouseClick(
            table.viewport(), Qt::LeftButton, modifiers,
            {table.columnViewportPosition(column) + 20, table.visualItemRect(row).center().y()});
    }
private Q_SLOTS:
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
        QCOMPARE(preview->grab().toImage().pixel(onTheFirstWall(*preview)), qRgb(255, 65, 199));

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
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Save"); });
        editor.keys("Ctrl+S");
        QVERIFY(treeOf(colors.filePath("1")) == first);
        editor.command("scheme.new");
        QCOMPARE(editor.workspace.document()->path(), colors.filePath("2"));
    }

    void everyKeywordShowsOrSaysWhyNot()
    {
        SceneValues values({}, {});
        values =
            values.with(*scheme::findKeyword("Post Processing Contrast"), scheme::Vector{2, 2, 2});
        const QSize size = previewSizeFor(352);
        for (const scheme::Keyword &keyword : scheme::allKeywords()) {
            const double least = keyword.range.least;
            const double more = std::lerp(least, keyword.range.most, 0.4);
            const std::array<scheme::Setting, 3> ones{scheme::Colour::of(Pixel{0, 0, 0}), least,
                                                      scheme::Vector{least, least, least}};
            const std::array<scheme::Setting, 3> others{scheme::Colour::of(Pixel{255, 255, 255}),
                                                        more, scheme::Vector{more, more, more}};
            const auto kind = static_cast<std::size_t>(keyword.kind);
            const QImage one = previewOf(values.with(keyword, ones[kind]));
            const QImage other = previewOf(values.with(keyword, others[kind]));
            QVERIFY2((one != other) == whyNotPreviewed(keyword).isEmpty(),
                     qPrintable(keyword.name));
            if (keyword.kind != scheme::Kind::Colour || one == other)
                continue;
            std::pair<int, QPoint> strongest;
            CellSet(Rect{{}, {size.width(), size.height()}}).forEach([&](Point at) {
                if (const int change =
                        qGray(other.pixel(at.x, at.y)) - qGray(one.pixel(at.x, at.y));
                    change > strongest.first)
                    strongest = {change, {at.x, at.y}};
            });
            const scheme::Keyword *found = keywordAt(strongest.second, size, values);
            QCOMPARE(found ? found->name : QString(), keyword.name);
        }
    }

    void aClickInThePreviewSelectsAndAValueIsRespelt()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), lantern());
        putFile(folder.filePath("Normal.txt"), "Wall A\r\nRGB: 255, 65, 199\r\n");
        Editor editor(folder.path());
        auto *table = editor.window.findChild<KeywordTable *>();
        typeInto(control<QLineEdit>(editor.window, "Search keywords"), "boss");
        auto *preview = control<PictureBox>(*table->parentWidget(), "Preview");
        QTest::mouseClick(preview, Qt::LeftButton, {}, onTheFirstWall(*preview));
        QCOMPARE(table->keyword()->name, "Wall A");
        QVERIFY(!table->currentItem()->isHidden());
        editor.keys("scheme.hsv Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("Normal.txt")), "Wall A\r\nHSV: 225, 190, 255\r\n");
        editor.keys("scheme.hsv Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("Normal.txt")), "Wall A\r\nRGB: 255, 65, 199\r\n");
    }

    void openingAChaptersFileGoesToThatChapter()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), lantern());
        const Editor editor(folder.filePath("Disco.txt"));
        QCOMPARE(editor.window.findChild<KeywordTable *>()->chapter(), scheme::Chapter::Disco);
    }

    void manyColoursChangeInOneStep()
    {
        using enum scheme::Chapter;
        const QTemporaryDir folder;
        putTree(folder.path(), lantern());
        for (const QString file : {"Normal.txt", "Disco.txt", "Overrides/A1.txt"})
            putFile(folder.filePath(file),
                    "Wall A\nRGB: 200, 0, 0\nWall B\nHSV: 0, 255, 200\nDoors\nRGB: 0, 0, 100\n");
        Editor editor(folder.path());
        const scheme::Scheme &scheme = schemeIn(editor);
        auto &table = *editor.window.findChild<KeywordTable *>();
        clickCell(table, "Wall A", 1);
        clickCell(table, "Doors", 2, Qt::ControlModifier);
        editor.expect([](QWidget &dialog) {
            typeInto(control<QSpinBox>(dialog, "Hue"), "120");
            clickButton(dialog, "Change");
        });
        editor.command("scheme.shift");
        QCOMPARE(scheme.colour("Wall A", {Normal}), (Pixel{0, 200, 0}));
        QCOMPARE(scheme.colour("Doors", {Disco}), (Pixel{100, 0, 0}));
        QCOMPARE(scheme.colour("Doors", {Normal}), (Pixel{0, 0, 100}));
        QCOMPARE(editor.steps(), 1);

        clickCell(table, "Wall B", 1);
        editor.expect([](QWidget &dialog) {
            typeInto(control<QLineEdit>(*control<QWidget>(dialog, "New colour"), "Hex"), "123456");
            clickButton(dialog, "Change");
        });
        editor.command("scheme.replace");
        for (const scheme::Scope &scope : {scheme::Scope{Disco}, scheme::Scope{Winter, "A1"}}) {
            QCOMPARE(scheme.colour("Wall A", scope), (Pixel{0x12, 0x34, 0x56}));
            QCOMPARE(scheme.colour("Wall B", scope), (Pixel{0x12, 0x34, 0x56}));
        }
        QCOMPARE(scheme.colour("Wall A", {Normal}), (Pixel{0, 200, 0}));

        editor.expect([](QWidget &dialog) {
            typeInto(control<QSpinBox>(dialog, "Brightness"), "-50");
            clickButton(dialog, "Change");
        });
        editor.command("scheme.shift");
        QCOMPARE(scheme.colour("Doors", {Normal}), (Pixel{0, 0, 50}));
        QCOMPARE(scheme.colour("Doors", {Disco}), (Pixel{100, 0, 0}));
        QCOMPARE(editor.steps(), 3);
    }

    void aSchemeIsExportedOpenedAndInstalled()
    {
        const QTemporaryDir folder;
        putTree(folder.filePath("mine"), lantern());
        for (const QString number : {"1", "2"})
            putTree(folder.filePath("game/Colors/" + number), lantern());
        Editor editor(folder.filePath("mine"));
        editor.expectToType(folder.filePath("dusk"));
        editor.command("scheme.export");
        QVERIFY(editor.context.files.open(folder.filePath("dusk.zip")));
        editor.expectToType(folder.filePath("mine"));
        editor.expectMessage("Nothing was installed");
        editor.command("scheme.install");
        editor.expectToType(folder.filePath("game"));
        editor.command("scheme.install");
        QVERIFY(treeOf(folder.filePath("game/Colors/3")) == lantern());
    }
};

TILEWRIGHT_TEST(SchemeEditorTest)

} // namespace tw::test

#include "schemeeditor_test.moc"

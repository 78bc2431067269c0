#include "tests/editor/fixture.h"

#include <QImage>

namespace tw::test {

class FullColourTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void savingAsksBeforeAPaletteIsGivenUp()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.png");
        QImage twoColours(8, 8, QImage::Format_Mono);
        twoColours.setColorTable({0xff000000U, 0xffffffffU});
        twoColours.fill(0);
        twoColours.save(path);
        const Tree before = treeOf(folder.path());

        Editor editor(path);
        editor.keys("Ctrl+S");
        QCOMPARE(treeOf(folder.path()), before);

        editor.choose("Tiles", "End");
        editor.click({2, 3});
        editor.expectMessage("no room for a new colour", "Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(treeOf(folder.path()), before);
        QVERIFY(editor.workspace.document()->isModified());

        editor.expectMessage("no room for a new colour", "Save in Full Colour");
        editor.keys("Ctrl+S");
        QCOMPARE(QImage(path).pixel(2, 3), 0xffff0000U);
        QVERIFY(!editor.workspace.document()->isModified());

        editor.keys("Ctrl+Z Ctrl+Z Ctrl+S");
        QCOMPARE(treeOf(folder.path()), before);
    }
};

TILEWRIGHT_TEST(FullColourTest)

} // namespace tw::test

#include "fullcolour_test.moc"

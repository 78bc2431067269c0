#include "tests/editor/fixture.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>

namespace tw::test {

/// Where it is unsure which files are a game's levels.
class ChoosingTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray code =
        "import os\r\nMAPS = [\r\n  ['#######',\r\n   '#P....#',\r\n   '#..#..#',\r\n   "
        "'#.....#',\r\n   '#######'],\r\n]\r\n";

private Q_SLOTS:
    void rivalsAreShownAsPicturesToChooseFrom()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), {{"level1.txt", caveLevel}, {"game.py", code}});
        Editor editor;
        editor.expect([](QWidget &dialog) {
            auto *list = control<QListWidget>(dialog, "Files that may be the levels");
            QCOMPARE(list->count(), 2);
            const QListWidgetItem *item = list->findItems("game.py", Qt::MatchContains).value(0);
            QVERIFY(!item->icon().isNull());
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(item).center());
            clickButton(dialog, "Use These");
        });
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Save and Open"); });
        QVERIFY(editor.context.files.open(folder.path()));
        editor.click({2, 1});
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("game.py")), QByteArray(code).replace("P.", "P#"));
    }

    void aLevelCanBePointedOutInItsText()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), {{"game.py", code + "tiny = ['abc',\r\n        'cba']\r\n"}});
        Editor editor;
        editor.expect([](QWidget &dialog) {
            clickButton(dialog, "Other Files…");
            clickButton(dialog, "Save and Open");
        });
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Point Out a Level…"); });
        editor.expect([](QWidget &dialog) {
            QVERIFY(!control<QPushButton>(dialog, "Levels Look Like This")->isEnabled());
            auto *text = control<QPlainTextEdit>(dialog, "Text of the file");
            QTest::keyClick(text, Qt::Key_End, Qt::ControlModifier);
            QTest::keyClick(text, Qt::Key_Up, Qt::ShiftModifier);
            QTest::keyClick(text, Qt::Key_Up, Qt::ShiftModifier);
            clickButton(dialog, "Levels Look Like This");
        });
        QVERIFY(editor.context.files.open(folder.path()));
        QCOMPARE(valuesOf(editor.level()), "abc\ncba");
    }

    void aThingKeepsItsOtherValuesThroughTheClipboardAndUndo()
    {
        const QTemporaryDir folder;
        putTree(
            folder.path(),
            {{"a.json", R"([{"x": 1, "y": 1, "hp": 2}, {"x": 3, "y": 1, "hp": 9}])"},
             {"tilewright.toml",
              "id = 'g'\ntiles = [{ id = 'f', value = '' }]\nentities = [{ id = 'bat' }]\n[files]\n"
              "cells = 'words'\nlevels = 'a.json'\nsyntax = 'json'\n[records]\nat = '*'"}});
        Editor editor(folder.path());
        editor.command("tool.select");
        editor.click({3, 1});
        editor.keys("Ctrl+X Ctrl+Z");
        editor.click({3, 1});
        editor.command("edit.duplicate");
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("a.json")).count(R"("hp": 9)"), 2);
    }
};

TILEWRIGHT_TEST(ChoosingTest)

} // namespace tw::test

#include "choosing_test.moc"

#include "tests/editor/fixture.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tw::test {

/// Working on levels that lie in a game's source code.
class SourceCodeTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray code =
        "levels = [\n"
        "  {tune: 'calm', hero: {x: 1, y: 0}, rows: ['#..', '...']},\n"
        "  {tune: 'wild', hero: {x: 2, y: 1}, rows: ['##..', '....']},\n];\n";

    static void putGame(const QTemporaryDir &folder)
    {
        putTree(folder.path(),
                {{"game.js", code},
                 {"tilewright.toml",
                  "id = 'g'\ntiles = [{ id = 'floor', value = '.', role = 'floor' }, { id = "
                  "'wall', value = '#', role = 'solid' }]\n"
                  "entities = [{ id = 'hero', unique = true }]\n[files]\ncells = "
                  "'characters'\nlevels = 'game.js'\n"
                  "syntax = 'c'\neach = 'levels/*'\ngrid = 'rows'\n[records]\nat = 'hero'"}});
    }

private Q_SLOTS:
    void anEditOfTheCodeAndOneOfALevelAreBothKept()
    {
        const QTemporaryDir folder;
        putGame(folder);
        Editor editor(folder.path());
        editor.click({0, 1});
        const QByteArray theirs = "// new\n" + QByteArray(code).replace("calm", "slow");
        putTree(folder.path(), {{"game.js", theirs}});
        QTRY_VERIFY(editor.context.workspace.document()->store().changedOutside().isEmpty());
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("game.js")), QByteArray(theirs).replace("'...'", "'#..'"));
    }

    void aNewLevelIsLikeTheLastAndStaysSoWhenThatGoes()
    {
        const QTemporaryDir folder;
        putGame(folder);
        Editor editor(folder.path());
        editor.keys("Ctrl+L");
        editor.context.workspace.bank()->setSlot(Slot{2});
        editor.command("bank.delete");
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("game.js")), QByteArray(code).replace("##", ".."));
    }
};

TILEWRIGHT_TEST(SourceCodeTest)

} // namespace tw::test

#include "sourcecode_test.moc"

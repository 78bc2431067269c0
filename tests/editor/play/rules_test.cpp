#include "editor/results/consolepanel.h"
#include "tests/editor/fixture.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QTemporaryDir>

namespace tw::test {

class RulesWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sokobanIsPaintedSolvedAndPlayed()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.xsb"), "#######\n#@ $ .#\n#######\n");
        Editor editor(folder.filePath("a.xsb"));
        editor.context.test.setRate(1);
        QCOMPARE(summaryOf(editor.solved()).left(18), "Winnable in 3 move");
        editor.command("test.copyRoute");
        QCOMPARE(QGuiApplication::clipboard()->text(), "rRR");
        editor.choose("Tiles", "Wall");
        editor.click({2, 1});
        QCOMPARE(editor.solved().solution.verdict, Verdict::Impossible);
        editor.keys("Ctrl+Z F5 F10 Right Right");
        const PlayDriver &driver = *editor.context.test.driver();
        QTRY_COMPARE(driver.play().traceLine(), "2 3 1 playing");
        editor.keys("Backspace");
        QCOMPARE(driver.play().traceLine(), "1 2 1 playing");
        editor.keys("Right Right");
        QTRY_COMPARE(driver.play().traceLine(), "3 4 1 won");
    }

    void aSavedScriptIsFollowed()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), caveWith(walkingRules));
        Editor editor(folder.path());
        editor.context.test.setRate(1);
        QCOMPARE(editor.solved().solution.verdict, Verdict::Solved);
        putFile(folder.filePath("rules.lua"), "\nwhile true do end");
        QTRY_COMPARE(editor.problemCodes(), QStringList{"rules"});
        QCOMPARE(editor.context.checker.report().problems.front().line, 2);
        editor.choose("Tiles", "Gem");
        editor.click({2, 1});
        editor.keys("Ctrl+S");
        QVERIFY(bytesOf(folder.filePath("maps/a.txt")).contains("#M*.*.#"));

        putFile(folder.filePath("rules.lua"),
                "function check(world) print('<b>gems', world:count('gem')) end\n"
                "function step(world, key) print(key) world.n = world.n + world:random(1) "
                "assert(world.n < 2) end");
        QTRY_COMPARE(editor.problemCodes(), QStringList());
        auto *console = control<ConsolePanel>(editor.window, "Console");
        QTRY_COMPARE(console->toPlainText(), "<b>gems\t2");
        editor.keys("F5 Up Left");
        QTRY_COMPARE(editor.problemCodes(), QStringList{"rules"});
        QCOMPARE(console->toPlainText(), "<b>gems\t2\nup\nleft");
        editor.showResults("Console");
        QVERIFY(console->isVisible() && console->isEnabled());
    }
};

TILEWRIGHT_TEST(RulesWindowTest)

} // namespace tw::test

#include "rules_test.moc"

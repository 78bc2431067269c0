#include "editor/bench/botwords.h"
#include "tests/app/run.h"
#include "tests/editor/fixture.h"
#include "tests/support/ruled.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QTreeWidget>

namespace tw::test {

/// What the window shows belongs to the files that are open now.
class ShownTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void changesAreSeenAfterAFolderAboveIsReplaced()
    {
        const QTemporaryDir folder;
        const QString top = folder.filePath("g");
        const Tree game{{"tilewright.toml", caveDescription}, {"maps/a.txt", caveLevel}};
        putTree(top + "/deep/game", game);
        Editor editor(top + "/deep/game");
        QTest::qWait(600);
        QVERIFY(QDir().rename(top, top + ".old"));
        putTree(top + "/deep/game", game);
        QTest::qWait(1200);

        putFile(top + "/deep/game/maps/a.txt", QByteArray(caveLevel).replace("*", "."));
        QTRY_VERIFY(!valuesOf(editor.level()).contains(u'*'));
        putFile(top + "/deep/game/tilewright.toml", "name = \"Renamed\"\n" + caveDescription);
        QTRY_COMPARE(editor.level().game->name(), "Renamed");
    }

    void aLevelBehindOneWithoutAnEndCannotBeReached()
    {
        const QTemporaryDir folder;
        const QString campaign = folder.filePath("levels");
        putBank(campaign, {{{Slot{1}, LevelRef(snakeLevel({"R..E"}))},
                            {Slot{2}, LevelRef(snakeLevel({"R..."}))},
                            {Slot{3}, LevelRef(snakeLevel({"R..E"}))}}});
        const QStringList lines = run({"check", campaign}).out.split(u'\n');
        QCOMPARE(lines.filter("[level-unreachable]").size(), 1);
        QVERIFY(lines.filter("[level-unreachable]").first().contains("level3/level.png: warning"));

        Editor editor(campaign);
        QVERIFY(editor.problemCodes().contains("level-unreachable"));
        editor.workspace.goTo(Slot{2});
        editor.choose("Tiles", "End");
        editor.click({3, 0});
        QTRY_COMPARE(editor.problemCodes(), QStringList());
        editor.choose("Tiles", "Wall");
        editor.click({2, 0});
        QTRY_VERIFY(editor.problemCodes().contains("level-unreachable"));
    }

    void aPastedStartLeavesOne()
    {
        Editor editor(snakeLevel({"R....", "....E"}));
        editor.workspace.bank()->setSelection({CellSet(Rect{{}, {1, 1}})});
        editor.keys("Ctrl+C");
        editor.hover({2, 1});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.rows(), (QStringList{".....", "..R.E"}));
    }

    void aNarrowProblemsPanelNamesTheLevel()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("two.xsb"), "#####\n#@$.#\n#####\n\n#####\n#@$ #\n#####\n");
        Editor editor(folder.filePath("two.xsb"));
        QVERIFY(!editor.problemCodes().isEmpty());
        editor.showResults("Problems");
        auto *list = control<QTreeWidget>(editor.window, "Problems");
        for (const int width : {250, 900}) {
            list->setFixedWidth(width);
            QApplication::processEvents();
            QString shown;
            for (int column = 0; column < list->columnCount(); ++column)
                shown += list->isColumnHidden(column) ? "" : list->topLevelItem(0)->text(column);
            QCOMPARE(shown.count("Level 2"), 1);
        }
    }

    void reachIsNotOfferedWhereAScriptDecides()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), caveWith("api = 1\nfunction step(world, key) end\n"));
        Editor editor(folder.path());
        QCOMPARE(editor.solved().solution.verdict, Verdict::Impossible);
        QVERIFY(!editor.solved().reach);
        QVERIFY(!editor.context.actions["view.reach"]->isEnabled());
    }

    void aRouteIsAnUpperBoundUnlessItIsTheShortest()
    {
        Solved solved{{.verdict = Verdict::Solved, .moves = Moves(78)},
                      Route{.points = {{}}, .isTimed = false}};
        QVERIFY(summaryOf(solved).startsWith("Winnable in at most 78 move"));
        QVERIFY(lengthOf(solved).startsWith("≤78 move"));
        solved.solution.isShortest = true;
        QVERIFY(summaryOf(solved).startsWith("Winnable in 78 move"));
        QVERIFY(lengthOf(solved).startsWith("78 move"));
    }

    void theBadgeGivesTheShortestWinWhereThatIsCheap()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.xsb"), "#########\n#   #   #\n# $ # . #\n#  $    #\n"
                                          "## # #. #\n#  $ @. #\n#   #   #\n#########\n");
        Editor editor(folder.filePath("a.xsb"));
        QVERIFY(summaryOf(editor.solved()).startsWith("Winnable in 50 move"));
    }

    void aCrashIsListedAndIsNoDeath()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), caveWith("api = 1\nvariables = { n = 0 }\n"
                                        "function step(world, key)\n"
                                        "    world.n = world.n + 1\n"
                                        "    if world.n == 3 then error('oops') end\n"
                                        "end\n"));
        Editor editor(folder.path());
        editor.keys("F9");
        const auto *list = control<QListWidget>(editor.window, "Findings");
        QTRY_VERIFY_WITH_TIMEOUT(list->count() > 0, 60000);
        QVERIFY(list->item(0)->text().contains("rules.lua:5"));
        QCOMPARE(list->findItems("crashed at 1, 1", Qt::MatchContains).size(), 1);
        QCOMPARE(list->findItems("ended at", Qt::MatchContains).size(), 0);
    }

    void crashesAndGiveUpsAreToldApart()
    {
        QCOMPARE(mishapSummary({.runs = 9}), QString());
        const QString text = mishapSummary({.runs = 9, .crashes = 3, .givenUp = 2});
        QVERIFY(text.contains(QRegularExpression("^3 run.* crashed .* gave up in 2 run")));
    }
};

TILEWRIGHT_TEST(ShownTest)

} // namespace tw::test

#include "shown_test.moc"

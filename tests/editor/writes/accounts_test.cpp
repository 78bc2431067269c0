#include "editor/files/installflow.h"
#include "io/formats/zip/archive.h"
#include "tests/app/writes/halfswapped.h"
#include "tests/app/writes/workplace.h"
#include "tests/editor/fixture.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>

namespace tw::test {

/// The window says what it will delete, replace or give away before it does.
class AccountsTest : public QObject
{
    Q_OBJECT

    static void expectList(Editor &editor, const QString &line, const QString &button)
    {
        editor.expect([line, button](QWidget &dialog) {
            const QString list = control<QPlainTextEdit>(dialog, "Files")->toPlainText();
            clickButton(dialog, button);
            QVERIFY2(list.contains(line), qPrintable(list));
        });
    }

private Q_SLOTS:
    void anExportOverAnEarlierOne()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        at.makeCampaign("out", 3, 20);
        putFile(at("out/level1/music.wav"), "tune");
        Editor editor(at("c"));
        for (const QString button : {"Cancel", "Replace"}) {
            QCOMPARE(at.widthsIn("out"), QList<int>({20, 21, 22}));
            editor.expectExport();
            editor.expectToType(at("out"));
            expectList(editor, "Deletes " + at("out/level3/level.png"), button);
            editor.command("file.export");
        }
        QCOMPARE(at.widthsIn("out"), QList<int>({8, 9}));
        QCOMPARE(bytesOf(at("out/level1/music.wav")), "tune");
    }

    void codeThatGoesWithALevelIsNamed()
    {
        const Workplace at;
        const QByteArray rows = "MAP = ['#####', '#P..#', '#.#.#', '#..E#', '#####']\n";
        const Tree files{
            {"level1.py", rows}, {"level2.py", rows + "def boss(): roar()\n"}, {"level3.py", rows}};
        putTree(at("g"), files);
        QCOMPARE(run({"describe", at("g")}).code, 0);
        QCOMPARE(run({"bank", at("g"), "delete", "3"}).code, 0);
        const Ran refused = run({"bank", at("g"), "delete", "2"});
        QCOMPARE(refused.code, 1);
        QVERIFY2(refused.out.contains("the other code in level2.py")
                     && refused.out.contains("roar"),
                 qPrintable(refused.out));
        {
            Editor editor(at("g"));
            editor.keys("bank.next bank.delete");
            expectList(editor, "the other code in level2.py", "Cancel");
            editor.keys("Ctrl+S");
            QVERIFY(!editor.isExpecting());
        }
        QCOMPARE(bytesOf(at("g/level2.py")), files.at("level2.py"));
        QCOMPARE(run({"bank", at("g"), "delete", "2", "--allow-loss"}).code, 0);
        QVERIFY(!QFileInfo::exists(at("g/level2.py")));
    }

    void codeRoundPlainRowsIsALossToo()
    {
        const Workplace at;
        const QByteArray rows = "var level = [\n [1,1,1],\n [1,0,1],\n [1,1,1]\n];\n";
        const Tree files{
            {"tilewright.toml",
             "id = 'g'\n"
             "files = {cells = 'numbers', levels = 'level{n}.js', remarks = true}\n"
             "tiles = [{id = 'a', value = 0, role = 'floor'}, {id = 'b', value = 1}]\n"},
            {"level1.js", rows},
            {"level2.js", rows + "function boss() { roar(); }\n"},
            {"level3.js", rows}};
        putTree(at("g"), files);
        QCOMPARE(run({"bank", at("g"), "delete", "3"}).code, 0);
        const Ran refused = run({"bank", at("g"), "delete", "2"});
        QCOMPARE(refused.code, 1);
        QVERIFY2(refused.out.contains("roar"), qPrintable(refused.out));
        QCOMPARE(bytesOf(at("g/level2.js")), files.at("level2.js"));
        QCOMPARE(run({"bank", at("g"), "delete", "2", "--allow-loss"}).code, 0);
        QVERIFY(!QFileInfo::exists(at("g/level2.js")));
    }

    void aZipFileLeavesOutWhatIsPrivateUntilItIsTicked()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        QCOMPARE(run({"note", at("c"), "-l", "1", "--text", "secret"}).code, 0);
        putFile(at("key"), "key");
        NEEDS_LINK("../../key", at("c/level1/key"));
        Editor editor(at("c"));
        editor.expectExport(".zip");
        editor.expectToType(at("a.zip"));
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Export"); });
        editor.expectMessage("cannot hold everything", "Write a Copy Without It");
        editor.command("file.export");
        QCOMPARE(readArchive(bytesOf(at("a.zip")))->size(), 6U);

        editor.expectExport(".zip");
        editor.expectToType(at("b.zip"));
        editor.expect([](QWidget &dialog) {
            for (QCheckBox *box : dialog.findChildren<QCheckBox *>()) {
                if (!box->isChecked())
                    QTest::keyClick(box, Qt::Key_Space);
            }
            clickButton(dialog, "Export");
        });
        editor.command("file.export");
        Tree entries = treeOf(*readArchive(bytesOf(at("b.zip"))));
        QCOMPARE(entries["res/level/level1/key"], "key");
        QVERIFY(entries["res/level/tilewright-notes.json"].contains("secret"));
    }

    void aSaveThatDeletes()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        putFile(at("c/level2/sketch.xcf"), "sketch");
        Editor editor(at("c"));
        editor.keys("bank.next bank.delete");
        for (const QString button : {"Cancel", "Save"}) {
            QCOMPARE(bytesOf(at("c/level2/sketch.xcf")), "sketch");
            expectList(editor, "Deletes " + at("c/level2/sketch.xcf"), button);
            editor.keys("Ctrl+S");
        }
        QVERIFY(!QFileInfo::exists(at("c/level2")));
    }

    void anInstallAndARestore()
    {
        const Workplace at;
        putTree(at.path(), treeOf(faultPath("game-update")));
        const Tree before = treeOf(at("game"));
        Editor editor(at("mine"));
        editor.expect([&](QWidget &dialog) {
            typeInto(control<QLineEdit>(dialog, "Game folder"), at("game"));
            expectList(editor, "Deletes " + at("game/res/level/level2/level.png"), "Install");
            clickButton(dialog, "Install");
            const qsizetype installed = at.widthsIn("game").size();
            expectList(editor, "Replaces " + at("game/res/level/level1/level.png"), "Restore");
            clickButton(dialog, "Restore the Game's Own");
            clickButton(dialog, "Close");
            QCOMPARE(installed, 1);
        });
        editor.command("file.install");
        QVERIFY(!editor.isExpecting());
        QVERIFY(treeOf(at("game")) == before);
    }

    void anInstalledCopyIsBroughtUpToDate()
    {
        const Workplace at;
        at.makeCampaign("game/res/level", 3);
        at.makeLevel("game/res/level/menu", 7);
        at.makeCampaign("mine", 2, 20);
        Editor editor(at("mine"));
        const auto update = [&] {
            return updateInstalledCopy(&editor.window, *editor.workspace.bank(), at("game"));
        };
        editor.expectMessage("not installed", "Cancel");
        QVERIFY(!update());
        QCOMPARE(run({"install", at("mine"), at("game"), "--append"}).code, 0);
        editor.keys("bank.next");
        editor.click({3, 1});
        editor.keys("Ctrl+S");
        QVERIFY(treeOf(at("game/res/level/level5")) != treeOf(at("mine/level2")));
        QVERIFY(update() == Slot{5});
        QVERIFY(treeOf(at("game/res/level/level5")) == treeOf(at("mine/level2")));

        bool appendsAgain = false;
        editor.expect([&](QWidget &dialog) {
            typeInto(control<QLineEdit>(dialog, "Game folder"), at("game"));
            appendsAgain = dialog.findChild<QCheckBox *>()->isChecked();
            clickButton(dialog, "Close");
        });
        editor.command("file.install");
        QVERIFY(appendsAgain);
    }

    void onlyOpeningUndoesASaveThatWasCutShort()
    {
        const Workplace at;
        const Tree before = treeOf(at.copyOf(projectPath("resources/samples/jcrawl"), "game/res"));
        const Workplace other;
        Editor editor(other.copyOf(projectPath("resources/samples/jcrawl")));
        QVERIFY(halfSwapping.dies({at("game/res"), "level1.txt", "level2.txt"}));
        const Tree halfway = treeOf(at("game"));
        editor.expect([&](QWidget &dialog) {
            typeInto(control<QLineEdit>(dialog, "Game folder"), at("game"));
            const bool mayInstall = control<QAbstractButton>(dialog, "Install")->isEnabled();
            clickButton(dialog, "Close");
            QVERIFY(!mayInstall);
        });
        editor.command("file.install");
        QVERIFY(treeOf(at("game")) == halfway);
        expectList(editor, "Put back " + at("game/res/level1.txt"), "OK");
        QVERIFY(editor.context.files.open(at("game")));
        QVERIFY(!editor.isExpecting() && treeOf(at("game/res")) == before);
    }

    void importingIntoAFullSlotSaysSo()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        at.makeLevel("other", 20);
        Editor editor(at("c"));
        const QSignalSpy said(&editor.workspace, &Workspace::message);
        editor.expectToType(at("other/level.png"));
        editor.command("bank.import");
        QCOMPARE(editor.level().size().width, 20);
        QCOMPARE(said.value(said.size() - 1).value(0),
                 "Level 1 has been replaced. Undo brings it back.");
    }
};

TILEWRIGHT_TEST(AccountsTest)

} // namespace tw::test

#include "accounts_test.moc"

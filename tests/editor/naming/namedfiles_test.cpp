#include "editor/bank/overviewgrid.h"
#include "editor/bank/slotgrid.h"
#include "editor/files/recoveryfiles.h"
#include "model/bank/slotedits.h"
#include "tests/app/naming/folder.h"
#include "tests/editor/fixture.h"

#include <QLabel>
#include <QLineEdit>

namespace tw::test {

class NamedFilesTest : public QObject
{
    Q_OBJECT

    static QByteArray room(int number) { return NamingFolder::room(number); }

    static Tree threeMaps()
    {
        return {{"cave.txt", room(1)}, {"lake.txt", room(2)}, {"town.txt", room(3)}};
    }

    static QString filesOf(const Bank &bank)
    {
        QStringList files;
        for (const auto &entry : bank.levels)
            files.append(entry.second.sourceName());
        return files.join(u' ');
    }

    /// Each room is known by its width.
    static QString roomsOf(const Bank &bank)
    {
        QString rooms;
        for (const auto &entry : bank.levels)
            rooms += QString::number(entry.second.load()->size().width - 5);
        return rooms;
    }

    static Bank recoveredFrom(const QString &folder)
    {
        const Result<Recovered> recovered = readRecovery(folder);
        return recovered ? static_cast<BankDocument &>(*recovered->document).bank() : Bank();
    }

private Q_SLOTS:
    void aDragMovesNoLevelToAnotherFile()
    {
        const NamingFolder game("*.txt", threeMaps());
        Editor editor(game.path());
        QApplication::processEvents();
        SlotGrid &grid = *editor.window.findChild<SlotGrid *>();
        dragMouse(grid.viewport(), grid.rectOf(Slot{1}).center(), grid.rectOf(Slot{3}).center());
        editor.keys("Ctrl+S");
        QCOMPARE(game.levelFiles(), threeMaps());
        QCOMPARE(game.each("file"), (QStringList{"lake.txt", "town.txt", "cave.txt"}));
        QCOMPARE(grid.item(0)->data(Qt::UserRole).value<SlotFace>().caption, "lake.txt");
        editor.keys("F3");
        QCOMPARE(editor.window.findChild<OverviewGrid *>()->levels().cardAt(2).file, "cave.txt");
        editor.keys("Ctrl+Z Ctrl+S");
        QVERIFY(!QFileInfo::exists(game.path(notesFileName)));
    }

    void theUserNamesANewFile()
    {
        const NamingFolder game("*.txt", threeMaps());
        Editor editor(game.path());
        editor.expect([](QWidget &dialog) {
            QCOMPARE(dialog.findChild<QLineEdit *>()->text(), "town-2.txt");
            clickButton(dialog, "Cancel");
        });
        editor.keys("Ctrl+L");
        QCOMPARE(editor.steps(), 0);
        editor.expectToType("lake");
        editor.expect([](QWidget &dialog) {
            QVERIFY(dialog.findChild<QLabel *>()->text().contains("lake.txt is another level's"));
            typeInto(dialog.findChild<QLineEdit *>(), "attic");
            clickButton(dialog, "OK");
        });
        editor.keys("Ctrl+Shift+D Ctrl+S");
        QCOMPARE(game.each("file"), (QStringList{"cave.txt", "attic.txt", "lake.txt", "town.txt"}));
        QCOMPARE(bytesOf(game.path("attic.txt")), room(1));
    }

    void aRenameCanBeUndoneAfterASave()
    {
        const Tree before{{"cave/map.txt", room(1)}, {"cave/enemies.json", "bat"}};
        const NamingFolder game("*/map.txt", before);
        Editor editor(game.path());
        editor.expectToType("pit");
        editor.keys("Ctrl+F2");
        QVERIFY(editor.workspace.bank()->isSlotModified(Slot::First));
        editor.keys("Ctrl+S");
        QCOMPARE(game.levelFiles(), (Tree{{"pit/map.txt", room(1)}, {"pit/enemies.json", "bat"}}));
        editor.keys("Ctrl+Z Ctrl+S");
        QCOMPARE(game.levelFiles(), before);
    }

    void aMoveBetweenCollectionsTakesOnlyThatLevel_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::addColumn<QString>("files");
        QTest::newRow("to the end") << 1 << 5 << "a b b c c";
        QTest::newRow("to the top") << 4 << 1 << "a a a b c";
        QTest::newRow("within its own") << 4 << 3 << "a a b b c";
        QTest::newRow("a whole file") << 5 << 3 << "a a c b b";
        QTest::newRow("into another") << 5 << 2 << "a a a b b";
    }

    void aMoveBetweenCollectionsTakesOnlyThatLevel()
    {
        QFETCH(int, from);
        QFETCH(int, to);
        Bank bank;
        for (const char *file : {"a", "a", "b", "b", "c"})
            bank.put(bank.firstEmptySlot(), LevelRef(snakeLevel({"R..E"})).renamed(file));
        REQUIRE(moveLevel(bank, Slot{from}, Slot{to}, slotsPerPage));
        QTEST(filesOf(bank), "files");
    }

    void theUserChoosesOneOfTwoGames()
    {
        const NamingFolder games(treeOf(faultPath("two-games")));
        Editor editor;
        editor.expectMessage("Several games", "Dogs");
        QVERIFY(editor.context.files.open(games.path()));
        QCOMPARE(editor.level().game->id(), "dogs");
        games.put("levels/dogs1.txt", "d...\n....\n");
        QTRY_COMPARE_WITH_TIMEOUT(editor.level().size(), (Size{4, 2}), 30'000);
    }

    void orphanedNotesAreListedAndCanBeAdopted()
    {
        const NamingFolder game("*.txt", threeMaps());
        QVERIFY(game.note(1, "dark") && QFile::remove(game.path("cave.txt")));
        Editor editor(game.path());
        QCOMPARE(editor.problemCodes(), QStringList{"notes-orphaned"});
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Adopt"); });
        editor.command("bank.adoptNotes");
        QCOMPARE(editor.problemCodes(), QStringList());
        editor.keys("Ctrl+S");
        QCOMPARE(game.each("note"), (QStringList{"dark", ""}));
        editor.keys("Ctrl+Z Ctrl+S");
        QCOMPARE(checkedCodes(game.path()), QStringList{"notes-orphaned"});
    }

    void saveAsShowsTheLevelsThatWereThere()
    {
        const NamingFolder mine("*.txt", {{"attic.txt", room(4)}, {"bay.txt", room(5)}});
        const NamingFolder game("*.txt", threeMaps());
        Editor editor(mine.path());
        editor.expectToType(game.path());
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Replace"); });
        editor.command("file.saveAs");
        QCOMPARE(filesOf(editor.workspace.bank()->bank()),
                 "attic.txt bay.txt cave.txt lake.txt town.txt");
        QVERIFY(!editor.workspace.document()->isModified());
    }

    void recoveryGoesByFile()
    {
        const NamingFolder game("*.txt", threeMaps());
        game.put("yard.txt", room(4));
        const QTemporaryDir kept;
        {
            Editor editor(game.path());
            editor.keys(". level.flip-h . .");
            editor.command("bank.delete");
            REQUIRE(writeRecovery(kept.path(), recoveryPlanner(*editor.workspace.document())()));
        }
        game.put("attic.txt", room(5));
        QVERIFY(game.move("town.txt", "village.txt"));
        const Bank bank = recoveredFrom(kept.path());
        QCOMPARE(filesOf(bank), "attic.txt cave.txt lake.txt village.txt");
        QCOMPARE(roomsOf(bank), "5123");
        QCOMPARE(valuesOf(*bank.find(Slot{3})->load()).section(u'\n', 1, 1), "#E***M#");
    }

    void recoveryFollowsRenumberedFiles()
    {
        const NamingFolder game("l{n}.txt", {{"l1.txt", room(1)}, {"l2.txt", room(2)}});
        const QTemporaryDir kept;
        {
            Editor editor(game.path());
            editor.keys("level.flip-h");
            REQUIRE(writeRecovery(kept.path(), recoveryPlanner(*editor.workspace.document())()));
        }
        putTree(game.path(), {{"l1.txt", room(3)}, {"l2.txt", room(1)}, {"l3.txt", room(2)}});
        const Bank bank = recoveredFrom(kept.path());
        QCOMPARE(roomsOf(bank), "312");
        QCOMPARE(valuesOf(*bank.find(Slot{2})->load()).section(u'\n', 1, 1), "#E**M#");
    }

    void anOlderRecoveryCopyGoesByFileToo()
    {
        const NamingFolder game("*.txt", threeMaps());
        const QTemporaryDir kept;
        {
            Editor editor(game.path());
            editor.keys(". level.flip-h");
            RecoveryPlan plan = recoveryPlanner(*editor.workspace.document())();
            plan.manifest.replace("\"saved\":", "\"unused\":");
            REQUIRE(writeRecovery(kept.path(), plan));
        }
        game.put("attic.txt", room(5));
        const Bank bank = recoveredFrom(kept.path());
        QCOMPARE(roomsOf(bank), "5123");
        QCOMPARE(valuesOf(*bank.find(Slot{3})->load()).section(u'\n', 1, 1), "#E***M#");
    }

    void aCopyWithAnOddLockIsOffered_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another machine") << QByteArray("1\ntilewright\nelsewhere\n0123\n4567\n");
    }

    void aCopyWithAnOddLockIsOffered()
    {
        QFETCH(QByteArray, lock);
        Editor editor;
        putTree(Autosave::home() + "/work", treeOf(projectPath("tests/data/recovery/version1")));
        putFile(Autosave::home() + "/work.lock", lock);
        editor.expectMessage("Recover it?", "Recover");
        QVERIFY(editor.window.offerRecovery());
        QCOMPARE(editor.level().size(), (Size{9, 5}));
        editor.window.autosave().discard();
    }
};

TILEWRIGHT_TEST(NamedFilesTest)

} // namespace tw::test

#include "namedfiles_test.moc"

#include "io/files/bankfiles.h"
#include "tests/app/naming/folder.h"

namespace tw::test {

class FollowingTest : public QObject
{
    Q_OBJECT

    static QByteArray room(int number) { return NamingFolder::room(number); }
    static QByteArray edited(QByteArray level)
    {
        return level.replace(level.indexOf("#.") + 1, 1, "#");
    }

    static QByteArray board(int gap, const QByteArray &lastRow = "#   ")
    {
        const QByteArray wall = QByteArray(5 + gap, '#') + '\n';
        return wall + "#@$." + QByteArray(gap, ' ') + "#\n" + lastRow + QByteArray(gap, ' ') + "#\n"
               + wall + '\n';
    }

    static Tree numbered()
    {
        return {{"l1.txt", room(1)}, {"l2.txt", room(2)}, {"l3.txt", room(3)}};
    }

    static bool isOrphaned(const QString &path)
    {
        return checkedCodes(path).contains("notes-orphaned");
    }

private Q_SLOTS:
    void inACollection_data()
    {
        QTest::addColumn<QByteArray>("next");
        QTest::addColumn<int>("slot"); // 0 if they are orphaned
        const QByteArray changed = board(2, "## #");
        QTest::newRow("one at the top") << board(9) + board(1) + board(2) + board(3) << 3;
        QTest::newRow("the first gone") << board(2) + board(3) << 1;
        QTest::newRow("swapped") << board(1) + board(3) + board(2) << 3;
        QTest::newRow("moved, titled, CRLF")
            << QByteArray(board(2).chopped(1) + "Title: Two\n\n" + board(1) + board(3))
                   .replace("\n", "\r\n")
            << 1;
        QTest::newRow("edited") << board(1) + changed + board(3) << 2;
        QTest::newRow("edited, one at the end") << board(1) + changed + board(3) + board(9) << 2;
        QTest::newRow("edited, one at the top") << board(9) + board(1) + changed + board(3) << 0;
        QTest::newRow("deleted") << board(1) + board(3) << 0;
        QTest::newRow("replaced") << board(1) + "######\n##  ##\n#@$ .#\n##  ##\n##  ##\n######\n\n"
                                         + board(3)
                                  << 0;
    }

    void inACollection()
    {
        QFETCH(QByteArray, next);
        QFETCH(int, slot);
        const NamingFolder game({{"set.sok", board(1) + board(2) + board(3)}});
        QVERIFY(game.note(2, "mine", "set.sok"));
        game.put("set.sok", next);
        for (int saves = 0; saves < 2; ++saves) {
            QCOMPARE(game.each("note", "set.sok").indexOf("mine") + 1, slot);
            QCOMPARE(isOrphaned(game.path("set.sok")), slot == 0);
            QCOMPARE(game.run({"note", "-l", "1", "--status", "ready"}, "set.sok").code, 0);
        }
    }

    void winsFollowIntoARenamedFile()
    {
        const NamingFolder game({{"set.sok", board(1) + board(2)}});
        QCOMPARE(game.run({"test", "--record"}, "set.sok").code, 0);
        QVERIFY(game.note(2, "mine", "set.sok"));
        QVERIFY(QFile::remove(game.path("set.sok")));
        game.put("best.sok", board(2) + board(1));
        QCOMPARE(game.run({"test", "--strict"}, "best.sok").code, 0);
        QVERIFY(game.note(2, "other", "best.sok"));
        QCOMPARE(game.each("note", "best.sok"), (QStringList{"mine", "other"}));
        QVERIFY(!bytesOf(game.path(notesFileName)).contains("set.sok"));
    }

    void aCopyOfAFileTakesNoNotes()
    {
        const NamingFolder game({{"set.sok", board(1) + board(2)}});
        QVERIFY(game.note(1, "mine", "set.sok"));
        game.put("copy.sok", board(1) + board(2));
        QVERIFY(game.note(2, "other", "copy.sok"));
        QCOMPARE(game.each("note"), (QStringList{"", "other", "mine", ""}));
    }

    void aBackupDoesNotTakeTheNotesOfARenamedFile()
    {
        const NamingFolder game(
            {{"set.sok", board(1) + board(2)}, {"backup.sok", board(1) + board(2)}});
        QVERIFY(game.note(2, "mine", "set.sok") && game.move("set.sok", "top.sok"));
        QVERIFY(isOrphaned(game.path()));
        QVERIFY(game.note(1, "old", "backup.sok"));
        QCOMPARE(game.each("note", "top.sok"), (QStringList{"", "mine"}));
        QVERIFY(game.note(1, "new", "top.sok"));
        QVERIFY(!bytesOf(game.path(notesFileName)).contains("set.sok"));
    }

    void renumberedFilesKeepTheirNotes()
    {
        const NamingFolder game("l{n}.txt", numbered());
        QVERIFY(game.note(1, "one") && game.note(2, "two"));
        QVERIFY(game.move("l3.txt", "l4.txt") && game.move("l2.txt", "l3.txt")
                && game.move("l1.txt", "l2.txt"));
        game.put("l1.txt", room(7));
        QCOMPARE(game.each("note"), (QStringList{"", "one", "two", ""}));
        QCOMPARE(game.each("note", "l1.txt"), QStringList{""});
        QVERIFY(game.note(1, "new", "l1.txt"));
        QCOMPARE(game.each("note"), (QStringList{"new", "one", "two", ""}));
    }

    void anEditInPlaceKeepsThemFromATwin()
    {
        const NamingFolder game("l{n}.txt", numbered());
        QVERIFY(game.note(1, "one"));
        game.put("l2.txt", room(1));
        QVERIFY(game.note(3, "three"));
        game.put("l1.txt", edited(room(1)));
        QCOMPARE(game.each("note"), (QStringList{"one", "", "three"}));
    }

    void picturesKeepTheirNotes()
    {
        const NamingFolder game(treeOf(projectPath("resources/samples/snakepp")));
        QVERIFY(game.note(1, "one"));
        QVERIFY(game.move("level1", "x") && game.move("level2", "level1")
                && game.move("x", "level2"));
        QCOMPARE(game.each("note").first(2), (QStringList{"", "one"}));
    }

    void orphansAreKeptUntilTheyAreAdoptedOrForgotten()
    {
        const NamingFolder game(
            "*.txt", {{"cave.txt", room(1)}, {"lake.txt", room(2)}, {"town.txt", room(3)}});
        QVERIFY(game.note(1, "dark") && game.note(2, "wet"));
        QVERIFY(QFile::remove(game.path("cave.txt")) && QFile::remove(game.path("lake.txt")));
        game.put("sea.txt", edited(room(2)));
        const QString said = game.run({"check"}).out;
        QVERIFY2(said.contains("The notes of lake.txt are orphaned")
                     && said.contains("Level 1 looks like it"),
                 qPrintable(said));
        QVERIFY(game.run({"note"}).err.contains("orphaned"));
        game.run({"check", "--fix"});
        QCOMPARE(game.run({"bank", "append", "--file", "cave"}).code, 0);
        QCOMPARE(game.each("note"), (QStringList{"", "", ""}));

        QCOMPARE(game.run({"note", "-l", "1", "--adopt", "lake.txt"}).code, 0);
        QCOMPARE(game.each("note"), (QStringList{"wet", "", ""}));
        QVERIFY(
            game.run({"note", "-l", "1", "--adopt", "cave.txt"}).err.contains("notes of its own"));
        QVERIFY(bytesOf(game.path(notesFileName)).contains("dark"));
        QCOMPARE(game.run({"note", "--forget", "cave.txt"}).code, 0);
        QVERIFY(!bytesOf(game.path(notesFileName)).contains("dark") && !isOrphaned(game.path()));
    }

    void anOrphanFindsItsLevelWhenThatComesBack()
    {
        const NamingFolder game({{"set.sok", board(1) + board(2) + board(3)}});
        QVERIFY(game.note(2, "mine", "set.sok"));
        game.put("set.sok", board(1) + board(3));
        QVERIFY(game.note(2, "three", "set.sok"));
        game.put("set.sok", board(2) + board(1) + board(3));
        QCOMPARE(game.each("note", "set.sok"), (QStringList{"mine", "", "three"}));
    }

    void aSubfolderHasTheNotesOfItsCampaign()
    {
        const NamingFolder game(
            "*/*/*.txt",
            {{"a/x/cave.txt", room(1)}, {"a/x/lake.txt", room(2)}, {"b/x/town.txt", room(3)}});
        QVERIFY(game.note(1, "dark") && game.note(2, "wet"));
        const Tree before = treeOf(game.path());
        QCOMPARE(game.each("note", "a/x"), (QStringList{"dark", "wet"}));
        QCOMPARE(game.each("note", "a/x/lake.txt"), QStringList{"wet"});
        QCOMPARE(game.run({"bank", "close-gaps"}, "a/x").code, 0);
        QCOMPARE(treeOf(game.path()), before);
        QCOMPARE(game.run({"bank", "rename", "1", "pit"}, "a/x").code, 0);
        for (int saves = 0; saves < 2; ++saves) {
            QCOMPARE(game.each("file").first(), "a/x/pit.txt");
            QCOMPARE(game.each("note").first(2), (QStringList{"dark", "wet"}));
            QVERIFY(!isOrphaned(game.path()) && game.note(3, "busy"));
        }
    }

    void otherLevelsLeaveTheNotesFileAlone()
    {
        const NamingFolder game("l{n}.txt", numbered());
        QVERIFY(game.note(2, "two"));
        const QByteArray notes = bytesOf(game.path(notesFileName));
        QCOMPARE(game.run({"edit", "set", "1,2", "rock"}).code, 0);
        QCOMPARE(game.run({"bank", "append"}).code, 0);
        QCOMPARE(bytesOf(game.path(notesFileName)), notes);
    }

    void unchangedLevelsAreFoundWithNoDecoding()
    {
        const NamingFolder game("l{n}.txt", numbered());
        QVERIFY(game.note(1, "one") && game.note(2, "two") && game.move("l2.txt", "l4.txt"));
        const Result<Opened> opened = openBank(game.path());
        REQUIRE(opened);
        QCOMPARE(opened->loaded.bank.find(Slot{4})->notes().text, "two");
        for (const auto &entry : opened->loaded.bank.levels)
            QVERIFY(!entry.second.isDecoded());
    }

    /// The hashes in the stored sample must mean the same in every later version.
    void storedFingerprintsStillFindTheirLevels()
    {
        const NamingFolder game(treeOf(projectPath("tests/data/notes/fingerprints")));
        QCOMPARE(game.each("file"), (QStringList{"town.txt", "sea.txt", "pit.txt"}));
        QCOMPARE(game.each("note"), (QStringList{"", "same bytes", "same cells"}));
        QVERIFY(game.run({"check"}).out.contains("The notes of well.txt are orphaned"));
    }
};

TILEWRIGHT_TEST(FollowingTest)

} // namespace tw::test

#include "following_test.moc"

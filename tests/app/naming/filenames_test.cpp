#include "io/disk/disksource.h"
#include "tests/app/naming/folder.h"

namespace tw::test {

class FileNamesTest : public QObject
{
    Q_OBJECT

    static QByteArray room(int number) { return NamingFolder::room(number); }

    static Tree threeMaps()
    {
        return {{"maps/cave.txt", room(1)}, {"maps/lake.txt", room(2)}, {"maps/town.txt", room(3)}};
    }

    static QByteArray board(const QByteArray &title, int gap)
    {
        const QByteArray wall = QByteArray(5 + gap, '#') + '\n';
        return wall + "#@" + QByteArray(gap, ' ') + "$.#\n" + wall + "Title: " + title + "\n\n";
    }

private Q_SLOTS:
    void aSwapChangesTheOrderAndNoFile()
    {
        const NamingFolder game(treeOf(faultPath("named-files")));
        const Tree before = treeOf(game.path());
        const Tree levels = game.levelFiles();
        QCOMPARE(game.run({"bank", "swap", "1", "3"}).code, 0);
        QCOMPARE(game.levelFiles(), levels);
        QCOMPARE(game.each("file"),
                 (QStringList{"maps/town.txt", "maps/lake.txt", "maps/cave.txt"}));
        QVERIFY(game.run({"bank", "list"}).out.section(u'\n', 0, 0).endsWith("town.txt"));
        QVERIFY(game.run({"note"}).out.startsWith("Level 1 (town.txt)"));
        QCOMPARE(game.run({"bank", "swap", "1", "3"}).code, 0);
        QCOMPARE(treeOf(game.path()), before);
    }

    void theOrderOutlastsWhatOtherProgramsDo()
    {
        const NamingFolder game("maps/*.txt", threeMaps());
        QCOMPARE(game.run({"bank", "swap", "1", "3"}).code, 0);
        QVERIFY(game.move("maps/lake.txt", "maps/sea.txt"));
        QCOMPARE(game.each("file"),
                 (QStringList{"maps/town.txt", "maps/sea.txt", "maps/cave.txt"}));
        QVERIFY(game.note(1, "saved"));
        game.put("maps/attic.txt", room(4));
        QCOMPARE(game.each("file"),
                 (QStringList{"maps/town.txt", "maps/sea.txt", "maps/cave.txt", "maps/attic.txt"}));
        QCOMPARE(game.run({"convert", game.path("copy")}).code, 0);
        QCOMPARE(game.each("file", "copy"),
                 (QStringList{"town.txt", "sea.txt", "cave.txt", "attic.txt"}));
    }

    void newLevelsDisturbNoFile_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        for (const char *pattern : {"*.txt", "*/map.txt", "maps/*/data/map.txt", "l-*.txt"})
            QTest::newRow(pattern) << QByteArray(pattern);
    }

    void newLevelsDisturbNoFile()
    {
        QFETCH(QByteArray, pattern);
        const auto fileOf = [&](const char *name) { return QString(pattern).replace("*", name); };
        const Tree levels{{fileOf("cave"), room(1)}, {fileOf("lake"), room(2)}};
        const NamingFolder game(pattern, levels);
        QCOMPARE(game.run({"bank", "append"}).code, 0);
        QCOMPARE(treeOf(game.path()).size(), 4); // the new name sorts last, so no order is stored
        for (const QStringList &words : {QStringList{"bank", "insert", "2"},
                                         {"bank", "insert", "2"},
                                         {"bank", "insert", "1"},
                                         {"bank", "copy", "2", "7"}})
            QCOMPARE(game.run(words).code, 0);
        QCOMPARE(game.run({"bank", "append", "--file", fileOf("attic")}).code, 0);
        const QStringList files = game.each("file");
        QCOMPARE(files.size(), 8);
        QCOMPARE((QStringList{files[1], files[4], files[7]}),
                 (QStringList{fileOf("cave"), fileOf("lake"), fileOf("attic")}));
        QCOMPARE(bytesOf(game.path(files[6])), room(1));
        for (const auto &[name, bytes] : levels)
            QCOMPARE(bytesOf(game.path(name)), bytes);
    }

    void aNewLevelHasTheSizeThatTheOthersShare()
    {
        const NamingFolder game("*.txt", {{"a.txt", room(3)}, {"b.txt", room(3)}});
        QCOMPARE(game.run({"bank", "append"}).code, 0);
        QCOMPARE(game.run({"bank", "list"}).out.count("8 x 7"), 3);
    }

    void aLevelThatReplacesAnotherTakesItsFile()
    {
        const NamingFolder game("maps/*.txt", threeMaps());
        QCOMPARE(game.run({"bank", "copy", "3", "1"}).code, 0);
        QCOMPARE(game.run({"bank", "put", "3", game.path("maps/lake.txt")}).code, 0);
        QCOMPARE(game.levelFiles(), (Tree{{"maps/cave.txt", room(3)},
                                          {"maps/lake.txt", room(2)},
                                          {"maps/town.txt", room(2)}}));
    }

    void aRenamedFileKeepsItsSlotAndItsNotes()
    {
        const NamingFolder game("maps/*.txt", threeMaps());
        QVERIFY(game.note(1, "dark"));
        QCOMPARE(game.run({"bank", "rename", "1", "zoo"}).code, 0);
        QCOMPARE(game.levelFiles(), (Tree{{"maps/zoo.txt", room(1)},
                                          {"maps/lake.txt", room(2)},
                                          {"maps/town.txt", room(3)}}));
        QCOMPARE(game.each("note"), (QStringList{"dark", "", ""}));
        QCOMPARE(checkedCodes(game.path()), QStringList());
    }

    void filesOrderAndNotesComeBackFromAContainer()
    {
        const NamingFolder game("maps/*.txt", threeMaps());
        QVERIFY(game.note(1, "dark"));
        QCOMPARE(game.run({"bank", "swap", "1", "3"}).code, 0);
        const Tree before = treeOf(game.path());
        const QTemporaryDir other;
        QCOMPARE(game.run({"convert", other.filePath("all.dlv")}).code, 0);
        QVERIFY(QDir(game.path("maps")).removeRecursively());
        QCOMPARE(run({"convert", other.filePath("all.dlv"), game.path(), "--force"}).code, 0);
        QCOMPARE(treeOf(game.path()), before);
    }

    void anExportPutsTheNotesBesideTheLevels_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<bool>("isUpdated");
        QTest::newRow("at the description") << "" << false;
        QTest::newRow("with a newer description") << "" << true;
        QTest::newRow("on the way to the levels") << "data" << false;
    }

    void anExportPutsTheNotesBesideTheLevels()
    {
        QFETCH(const QString, place);
        QFETCH(const bool, isUpdated);
        const NamingFolder game("data/maps/*.txt", {{"data/maps/old.txt", room(4)}});
        const NamingFolder source("maps/*.txt", threeMaps());
        QVERIFY(source.note(2, "wet"));
        if (isUpdated)
            source.put("tilewright.toml", bytesOf(source.path("tilewright.toml")) + "# newer\n");
        QCOMPARE(source.run({"convert", game.path(place), "--force"}).code, 0);
        QCOMPARE(bytesOf(game.path("tilewright.toml")).contains("# newer"), isUpdated);
        QCOMPARE(bytesOf(game.path("data/maps/lake.txt")), room(2));
        QVERIFY(bytesOf(game.path("data/maps/tilewright-notes.json")).contains("wet"));
        QCOMPARE(game.each("note"), (QStringList{"", "wet", "", ""}));
    }

    void exportedLevelsDoNotInheritNotesFromAbove()
    {
        const NamingFolder game("maps/*.txt", {{"maps/cave.txt", room(7)}});
        game.put(notesFileName, R"({"format": "tilewright-notes", "version": 1,
        "levels": [{"file": "maps/cave.txt", "note": "old"}]})");
        QCOMPARE(game.each("note"), QStringList{"old"});
        const NamingFolder source("maps/*.txt", threeMaps());
        QCOMPARE(source.run({"convert", game.path(), "--force"}).code, 0);
        QCOMPARE(game.each("note"), (QStringList{"", "", ""}));
    }

    void aNameThatWouldDoHarmIsRefused()
    {
        const NamingFolder game("maps/*.txt", threeMaps());
        game.put("maps/old.txt/kept", "mine");
        const Tree before = treeOf(game.path());
        for (const char *name : {"lake", "LAKE.txt", "../out.txt", "a/b.txt", "map.png",
                                 ".hidden.txt", "con", "what?", "", "old"}) {
            QVERIFY2(game.run({"bank", "rename", "1", name}).code == 2, name);
            QVERIFY2(game.run({"bank", "append", "--file", name}).code == 2, name);
        }
        QVERIFY(
            game.run({"bank", "rename", "1", "lake"}).err.contains("lake.txt is another level's"));
        QCOMPARE(game.run({"bank", "default", "1", "--file", "new"}).code, 2);
        QCOMPARE(treeOf(game.path()), before);

        const NamingFolder numbered("l{n}.txt", {{"l1.txt", room(1)}});
        QVERIFY(numbered.run({"bank", "rename", "1", "l5.txt"})
                    .err.contains("follow the levels' numbers"));
    }

    void aLevelIsNotPartedFromTheFileBesideIt()
    {
        const Tree files{
            {"l1.txt", room(1)}, {"l1.json", "one"}, {"l2.txt", room(2)}, {"l2.json", "two"}};
        const NamingFolder game("l{n}.txt", files);
        for (const QStringList &words :
             {QStringList{"bank", "swap", "1", "2"}, QStringList{"bank", "insert", "1"}}) {
            const Ran ran = game.run(words);
            QVERIFY2(ran.code == 2 && ran.err.contains(".json"), qPrintable(ran.err));
            QCOMPARE(game.levelFiles(), files);
        }
        QCOMPARE(game.run({"edit", "set", "1,2", "rock"}).code, 0);
        QCOMPARE(game.run({"bank", "append"}).code, 0);
        QVERIFY(game.move("l2.json", "elsewhere.json"));
        QCOMPARE(game.run({"bank", "swap", "2", "3"}).code, 0);
    }

    void aLevelsFolderMovesWhole()
    {
        const NamingFolder game("l{n}/map.txt", {{"l1/map.txt", room(1)},
                                                 {"l1/enemies.json", "one"},
                                                 {"l1/art/sky.txt", "blue"},
                                                 {"l2/map.txt", room(2)},
                                                 {"l2/enemies.json", "two"}});
        QCOMPARE(game.run({"bank", "swap", "1", "2"}).code, 0);
        QCOMPARE(game.levelFiles(), (Tree{{"l2/map.txt", room(1)},
                                          {"l2/enemies.json", "one"},
                                          {"l2/art/sky.txt", "blue"},
                                          {"l1/map.txt", room(2)},
                                          {"l1/enemies.json", "two"}}));
        QCOMPARE(game.run({"edit", "set", "1,2", "rock"}).code, 0);
        QCOMPARE(game.run({"bank", "insert", "1"}).code, 0);
        QCOMPARE(game.run({"bank", "default", "3"}).code, 0);
        QCOMPARE(QDir(game.path("l1")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"map.txt"});
        QCOMPARE(bytesOf(game.path("l2/enemies.json")), "two");
        QCOMPARE(bytesOf(game.path("l3/enemies.json")), "one");
    }

    void aNamedFolderIsRenamedWhole()
    {
        const NamingFolder game(
            "*/map.txt",
            {{"cave/map.txt", room(1)}, {"cave/enemies.json", "bat"}, {"art/sky.txt", "blue"}});
        QCOMPARE(game.run({"bank", "rename", "1", "art"}).code, 2);
        QCOMPARE(game.run({"bank", "rename", "1", "pit"}).code, 0);
        QCOMPARE(
            game.levelFiles(),
            (Tree{{"pit/map.txt", room(1)}, {"pit/enemies.json", "bat"}, {"art/sky.txt", "blue"}}));
        QVERIFY(!QFileInfo::exists(game.path("cave")));
    }

    void collectionsKeepTheirFilesToo()
    {
        const QByteArray pack = "; Our set\n\n" + board("B", 2) + board("C", 3);
        const NamingFolder game(
            {{"a.xsb", board("A", 1)}, {"b.xsb", pack}, {"d.xsb", board("D", 4)}});
        const Tree before = game.levelFiles();
        QCOMPARE(game.run({"bank", "swap", "1", "4"}).code, 0);
        QCOMPARE(game.levelFiles(), before);
        QCOMPARE(game.run({"bank", "rename", "3", "set.xsb"}).code, 0);
        QCOMPARE(bytesOf(game.path("set.xsb")), pack);
        QCOMPARE(game.each("file"), (QStringList{"d.xsb", "set.xsb", "set.xsb", "a.xsb"}));
        QVERIFY(game.run({"bank", "insert", "3", "--file", "new.xsb"})
                    .err.contains("would not follow each other"));
        QCOMPARE(game.run({"bank", "append", "--file", "new.xsb"}).code, 0);
        QCOMPARE(game.each("file").last(), "new.xsb");
    }

    void aStrayNumberShiftsNoSlot_data()
    {
        QTest::addColumn<QString>("stray");
        for (const char *name : {"level0.txt", "level01.txt", "level99999.txt", "level3.txt.txt"})
            QTest::newRow(name) << name;
    }

    void aStrayNumberShiftsNoSlot()
    {
        QFETCH(QString, stray);
        const NamingFolder game(
            "level{n}.txt", {{stray, room(0)}, {"level1.txt", room(1)}, {"level2.txt", room(2)}});
        QCOMPARE(checkedCodes(game.path()), QStringList{"stray-level-name"});
        const Ran deleted = game.run({"bank", "delete", "2"});
        QCOMPARE(deleted.code, 0);
        QVERIFY2(deleted.err.contains(stray), qPrintable(deleted.err));
        QCOMPARE(game.levelFiles(), (Tree{{stray, room(0)}, {"level1.txt", room(1)}}));
    }

    void anExtensionTooManyIsNamed()
    {
        const Ran level = run({"check", faultPath("level-txt-txt")});
        QCOMPARE(level.code, 0);
        QVERIFY(level.out.contains("level2.txt.txt: warning")
                && level.out.contains("\"level2.txt\""));
        const Ran description = run({"check", faultPath("toml-txt")});
        QCOMPARE(description.code, 2);
        QVERIFY(description.err.contains("tilewright.toml.txt: This is not read as a description"));
        const NamingFolder game("level{n}.txt", {{"level1.txt.txt", room(1)}});
        QVERIFY(game.run({"check"}).err.contains("Rename it to \"level1.txt\""));
    }

    void eachOfTwoGamesCanBeChosen()
    {
        const NamingFolder games(treeOf(faultPath("two-games")));
        const auto gameAt = [](const QString &path) {
            return run({"bank", path, "list", "--json"})
                .json()["levels"]
                .toArray()[0]
                .toObject()["game"]
                .toString();
        };
        QCOMPARE(gameAt(games.path("levels/dogs1.txt")), "dogs");
        QCOMPARE(gameAt(games.path("levels/cats1.txt")), "cats");
        QVERIFY(games.run({"check"}).err.contains(games.path() + "#dogs"));
        QCOMPARE(gameAt(games.path("levels#dogs")), "dogs");
        QCOMPARE(run({"check", games.path() + "#mice"}).code, 2);
        QCOMPARE(run({"bank", games.path() + "#dogs", "append"}).code, 0);
        QCOMPARE(QDir(games.path("levels")).entryList(QDir::Files),
                 (QStringList{"cats1.txt", "dogs1.txt", "dogs2.txt"}));
        games.put("levels/draft.txt", "...\n.d.\n");
        QCOMPARE(games.run({"info"}, "levels/draft.txt").code, 2);
        QCOMPARE(gameAt(games.path("levels/draft.txt#dogs")), "dogs");
    }

    void aDescriptionBeatsAGuess()
    {
        const QJsonObject level = run({"info", faultPath("json-layers-key/level1.json"), "--json"})
                                      .json()["levels"]
                                      .toArray()[0]
                                      .toObject();
        QCOMPARE(level["game"].toString(), "g");
        QCOMPARE(level["width"].toInt(), 4);
    }

    void theGameKnowsALevelByItsFilesNumber_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("number");
        QTest::newRow("from 0") << faultPath("first-zero") << 0;
        QTest::newRow("a file alone") << faultPath("first-zero/maps/level1.txt") << 1;
        QTest::newRow("named") << faultPath("named-files") << 1;
        QTest::newRow("a folder alone") << projectPath("resources/samples/snakepp/level2") << 2;
    }

    void theGameKnowsALevelByItsFilesNumber()
    {
        QFETCH(QString, path);
        const Result<Opened> opened = readBank(DiskSource(), path);
        REQUIRE(opened);
        QTEST(numberInGame(opened->loaded.bank, Slot::First, opened->format, opened->location),
              "number");
    }
};

TILEWRIGHT_TEST(FileNamesTest)

} // namespace tw::test

#include "filenames_test.moc"

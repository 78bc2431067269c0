#include "editor/document/bankdocument.h"
#include "io/formats/zip/archive.h"
#include "tests/app/faults/scratch.h"

#include <QProcess>

namespace tw::test {

/// Levels come in by one way that reports every loss, and only what is ours gets rewritten.
class ImportingTest : public QObject
{
    Q_OBJECT

    /// What unzip says of each member: permissions, size, date and the bytes of its name.
    static QByteArrayList members(const QString &path)
    {
        QProcess unzip;
        unzip.start("unzip", {"-Z", path});
        unzip.waitForFinished();
        QByteArrayList lines = unzip.readAllStandardOutput().split('\n').mid(2);
        std::ranges::sort(lines);
        return lines;
    }

private Q_SLOTS:
    void aMapLeavesTheSlotsOwnFilesInPlace()
    {
        const Scratch folder;
        const QString campaign = folder.campaign();
        folder.copyOf(faultPath("tone.wav"), "campaign/level2/music.wav");
        putFile(campaign + "/level2/notes.txt", "mine");
        const Tree before = treeOf(campaign);
        QCOMPARE(
            run({"convert", campaign, folder.filePath("a.tmx"), "-l", "2", "--allow-loss"}).code,
            0);
        QCOMPARE(run({"bank", campaign, "put", "2", folder.filePath("a.tmx")}).code, 0);
        QVERIFY(treeOf(campaign) == before);
        const Ran replaced = run({"bank", campaign, "put", "2", campaign + "/level3"});
        for (const QString name : {"music.wav", "notes.txt"})
            QVERIFY(replaced.out.contains("Deletes " + campaign + "/level2/" + name));
    }

    void putReportsAndRefusesAsConvertDoes()
    {
        const Scratch folder;
        const QString campaign = folder.campaign();
        const QString map = faultPath("zero-size-and-empty-list.tmj");
        const Tree before = treeOf(campaign);
        const Ran refused = run({"bank", campaign, "put", "1", map, "--json"});
        QCOMPARE(refused.code, 1);
        QCOMPARE(refused.out, run({"convert", map, folder.filePath("a.dlv"), "--json"}).out);
        QVERIFY(treeOf(campaign) == before);
        QCOMPARE(run({"bank", campaign, "put", "1", map, "--allow-loss"}).code, 0);
        QVERIFY(treeOf(campaign) != before);
    }

    void titlesAndCommentsAreKeptOrReported()
    {
        const Scratch folder;
        const QString room = folder.filePath("room.txt");
        putFile(room, "A <title> & more\n" + bytesOf(faultPath("rows-without-commas.txt"))
                          + "# a note\n");
        for (const QString map : {"a.tmx", "a.tmj"}) {
            QCOMPARE(run({"convert", room, folder.filePath(map)}).code, 0);
            QCOMPARE(
                run({"convert", folder.filePath(map), folder.filePath("a.dlv"), "--force"}).code,
                0);
            QCOMPARE(
                run({"convert", folder.filePath("a.dlv"), folder.filePath("back.txt"), "--force"})
                    .code,
                0);
            QVERIFY(bytesOf(folder.filePath("back.txt"))
                        .startsWith("A <title> & more\r\n# a note\r\n"));
        }
        QVERIFY(run({"convert", room, folder.filePath("snake"), "--game", "snakepp"})
                    .out.contains("# a note"));
    }

    void mapsAreReadAsTiledShowsThem()
    {
        QCOMPARE(levelInfo(faultPath("replaced-tile.tmx"))["entities"][4]["type"], "slime");
        QVERIFY(run({"info", faultPath("goblin-6.0.tmj")}).out.contains("Goblin at 3, 3, to 6, 3"));
        for (const QString name : {"prop-float.tmx", "prop-case.tmx"})
            QCOMPARE(levelInfo(faultPath(name))["properties"]["speed"], 7);
        const Scratch folder;
        const QString path = folder.filePath("a.tmx");
        putFile(path, bytesOf(faultPath("prop-case.tmx")).replace("\"false\"", "\"True\""));
        QCOMPARE(levelInfo(path)["properties"]["speedUp"], true);
        putFile(folder.filePath("goblin-6.0.tmj"),
                "// by hand\n/* really */" + bytesOf(faultPath("goblin-6.0.tmj")));
        QCOMPARE(levelInfo(folder.filePath("goblin-6.0.tmj")),
                 levelInfo(faultPath("goblin-6.0.tmj")));
        const QString losses =
            run({"convert", faultPath("zero-size-and-empty-list.tmj"), folder.filePath("a.dlv")})
                .out;
        QVERIFY2(losses.count("(1 at 1,1)") == 2 && losses.count("property") == 1,
                 qPrintable(losses));
    }

    void ourMapsHaveTheFieldsThatTiledWrites()
    {
        const Scratch folder;
        for (const QString name : {"a.json", "a.tmx"})
            QCOMPARE(run({"convert", faultPath("goblin-6.0.tmj"), folder.filePath(name)}).code, 0);
        const QJsonValue objects =
            QJsonDocument::fromJson(bytesOf(folder.filePath("a.json")))["layers"][1];
        QVERIFY(objects["x"] == 0 && objects["objects"][5]["width"] == 0
                && objects["objects"][0]["width"] == 32);
        QVERIFY(bytesOf(folder.filePath("a.tmx")).contains(" infinite=\"0\""));
        const Ran ran = run({"convert", faultPath("solid-wall"), folder.filePath("a.csv")});
        QVERIFY(ran.code == 2 && ran.err.contains(".tmx"));
    }

    void anotherProgramsNumbersAreNotARoom()
    {
        const Scratch folder;
        putFile(folder.filePath("bits.txt"), QByteArray("1 0 1 1 0 1 1 0 1 0\n").repeated(5));
        QCOMPARE(run({"check", "--fix", folder.filePath("bits.txt")}).code, 2);
    }

    void anArchiveGetsTheWarningsOfAnInstall()
    {
        const Scratch folder;
        const Ran ran = run({"convert", faultPath("solid-wall"), folder.filePath("a.zip")});
        QVERIFY2(ran.code == 0 && ran.err.contains("[no-end]"), qPrintable(ran.err));
    }

    void aZippedSchemeIsAScheme()
    {
        const Scratch folder;
        const QString path = folder.copyOf(faultPath("zipped-scheme.zip"));
        const Tree before = treeOf(*readArchive(bytesOf(path)));
        QCOMPARE(run({"check", "--fix", path}).code, 0);
        QCOMPARE(bytesOf(path), bytesOf(faultPath("zipped-scheme.zip")));
        QCOMPARE(run({"scheme", "set", path, "Disco", "Doors", "RGB: 1, 2, 3"}).code, 0);
        Tree after = treeOf(*readArchive(bytesOf(path)));
        QVERIFY(
            std::exchange(after["4/Disco.txt"], before.at("4/Disco.txt")).contains("RGB: 1, 2, 3"));
        QVERIFY(after == before);
        putFile(path, *writeArchive({{"holiday.png", Blob(before.at("4/Preview.png"))}}));
        QVERIFY(run({"check", "--fix", path}).err.contains("holds no levels"));
    }

    void uneditedMembersAreCopiedAsTheyAre()
    {
        const Scratch folder;
        for (const QString name : {"with-script.zip", "cp866.zip"}) {
            const QString path = folder.copyOf(faultPath(name));
            QByteArrayList expected = members(path);
            for (QByteArray &line : expected)
                line.replace("level1/", "level#/")
                    .replace("level2/", "level1/")
                    .replace("level#/", "level2/");
            std::ranges::sort(expected);
            QCOMPARE(run({"bank", path, "swap", "1", "2"}).code, 0);
            QCOMPARE(members(path), expected);
        }
        const QString path = folder.copyOf(faultPath("made-by-info-zip.zip"));
        BankDocument document(*openBank(path));
        Level level = *document.level();
        level.grid().set({0, 0}, Cell{0x0000ff});
        document.editLevel("paint", level);
        REQUIRE(document.save());
        QVERIFY(members(path).join().contains("drwxr-xr-x"));
        QCOMPARE(levelInfo(path)["cells"][0][0], "0000ff");
        document.undoStack().undo();
        REQUIRE(document.save());
        QCOMPARE(bytesOf(path), bytesOf(faultPath("made-by-info-zip.zip")));
    }

    void aDeletedLevelLeavesNoFolderInTheArchive()
    {
        const Scratch folder;
        folder.campaign("res/level");
        QProcess zip;
        zip.setWorkingDirectory(folder.path());
        zip.start("zip", {"-qrz", "a.zip", "res"});
        zip.write("my comment");
        zip.closeWriteChannel();
        QVERIFY(zip.waitForFinished());
        QCOMPARE(run({"bank", folder.filePath("a.zip"), "delete", "10"}).code, 0);
        const QByteArray bytes = bytesOf(folder.filePath("a.zip"));
        QVERIFY(!bytes.contains("level10") && bytes.endsWith("my comment"));
    }
};

TILEWRIGHT_TEST(ImportingTest)

} // namespace tw::test

#include "importing_test.moc"

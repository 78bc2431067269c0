#include "io/image/picture.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace tw::test {

class ConvertCommandTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString at(const QString &name) const { return m_folder->filePath(name); }
    static QJsonValue firstLevel(const QString &path)
    {
        QJsonObject level =
            run({"info", path, "--json", "--cells"}).json().value("levels")[0].toObject();
        level.remove("file");
        return level;
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        for (const QString name : {"level1", "level2", "level3", "menu"})
            QCOMPARE(run({"new", at("snakes/" + name), "--game", "snakepp"}).code, 0);
    }

    void aMarkersPlaceWithinItsCellIsALossInAMap_data()
    {
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<int>("code");
        QTest::newRow("at the corner") << QByteArray("64 64") << 0;
        QTest::newRow("further right") << QByteArray("100 64") << 1;
        QTest::newRow("further down") << QByteArray("64 65") << 1;
    }
    void aMarkersPlaceWithinItsCellIsALossInAMap()
    {
        QFETCH(QByteArray, place);
        QFETCH(int, code);
        const QByteArray text = "4 3\n" + place + "\n2 2 2 2\n2 0 0 2\n2 2 2 2\n";
        putTree(at("game"),
                {{"tilewright.toml", bytesOf(projectPath("examples/codenmore/tilewright.toml"))},
                 {"world1.txt", text}});
        const QString level = at("game/world1.txt");
        QCOMPARE(run({"convert", level, at("bank.dlv")}).code, 0);
        for (const QString &source : {level, at("bank.dlv")}) {
            const QString map = source + ".tmx";
            const Ran ran = run({"convert", source, map});
            QCOMPARE(ran.code, code);
            QCOMPARE(ran.out.contains("within its cell (1 at 1,1)"), code == 1);
            QCOMPARE(QFile::exists(map), code == 0);
        }
        QCOMPARE(run({"convert", level, at("allowed.tmx"), "--allow-loss"}).code, 0);
        QCOMPARE(run({"convert", at("allowed.tmx"), level, "--force"}).code, 0);
        QCOMPARE(bytesOf(level), text);
    }

    void aLossStopsItUnlessAllowed()
    {
        const QStringList command{"convert", at("snakes/level1"), at("room.txt")};
        const Ran refused = run(command);
        QCOMPARE(refused.code, 1);
        QVERIFY(refused.out.contains("Level 1: dropped: cells outside the crop (576 at 0,0 "));
        QVERIFY(refused.err.contains("--allow-loss"));
        const QJsonObject report = run(command + QStringList{"--json"}).json();
        QCOMPARE(report["written"], false);
        QCOMPARE(report["losses"][0]["kind"], "dropped");
        QCOMPARE(report["losses"][0]["count"], 576);
        QCOMPARE(report["losses"][0]["places"][1]["x"], 1);
        QVERIFY(!QFile::exists(at("room.txt")));

        QCOMPARE(run(command + QStringList{"--allow-loss"}).code, 0);
        QCOMPARE(firstLevel(at("room.txt"))["game"], "jcrawl");
        QCOMPARE(run(command + QStringList{"--allow-loss"}).code, 2);
        QCOMPARE(run(command + QStringList{"--allow-loss", "--force", "--crop", "2,8"}).code, 0);
        QCOMPARE(firstLevel(at("room.txt"))["entities"][0]["x"], 2);
    }

    void anAdditionIsNoLoss()
    {
        QCOMPARE(run({"new", at("room.txt"), "--game", "jcrawl"}).code, 0);
        const Ran ran = run({"convert", at("room.txt"), at("out"), "--game", "snakepp"});
        QVERIFY2(ran.code == 0 && ran.out.contains("added: End"), qPrintable(ran.out + ran.err));
        QCOMPARE(checkedCodes(at("out")), QStringList());
    }

    void aRangeIsRenumberedAndCounted()
    {
        QCOMPARE(run({"convert", at("snakes"), at("rooms"), "--to", "jcrawl", "--allow-loss"}).code,
                 0);
        QVERIFY(bytesOf(at("rooms/level.txt")).contains("[levelCount]\r\n3"));
        QCOMPARE(run({"convert", at("rooms"), at("two"), "--level", "2-3"}).code, 0);
        QCOMPARE(treeOf(at("two")).size(), 2U);
        QVERIFY(bytesOf(at("two/level.txt")).contains("[levelCount]\r\n2"));
        QCOMPARE(run({"convert", at("snakes"), at("same"), "--game", "snakepp"}).code, 0);
        QVERIFY(treeOf(at("same")) == treeOf(at("snakes")));
    }

    void aMapHoldsOneLevelAndNoMusic()
    {
        const Ran several = run({"convert", at("snakes"), at("m.tmx")});
        QVERIFY(several.code == 2 && several.err.contains("--level 1"));
        putFile(at("snakes/level2/music.wav"), "RIFF");
        QCOMPARE(run({"convert", at("snakes"), at("m.tmx"), "-l", "2"}).out,
                 "Level 1: dropped: the attachment music.wav\n");
        QCOMPARE(run({"convert", at("snakes"), at("m.tmx"), "-l", "1"}).code, 0);
        QCOMPARE(run({"convert", at("m.tmx"), at("m.tmj")}).code, 0);
        QCOMPARE(firstLevel(at("m.tmj")), firstLevel(at("snakes/level1")));
    }

    void aForeignMapFollowsItsMapping()
    {
        putFile(at("m.tmx"), "<map orientation='orthogonal' width='4' height='1' tilewidth='8' "
                             "tileheight='8'><tileset firstgid='1' name='t'/><layer><data "
                             "encoding='csv'>1,0,0,2</data></layer></map>");
        QCOMPARE(run({"convert", at("m.tmx"), at("plain")}).code, 1);
        QCOMPARE(run({"convert", at("m.tmx"), at("plain"), "--allow-loss"}).code, 0);
        QCOMPARE(firstLevel(at("plain"))["cells"][0].toArray(),
                 (QJsonArray{"ffffff", "000000", "000000", "ffffff"}));
        putFile(at("map.json"), "\xef\xbb\xbf"
                                R"({"format": "tilewright-mapping", "version": 1, "from": "tiled",
            "to": "snakepp", "rules": {"tile:t:0": "tile:start", "tile:t:1": "tile:end"}})");
        QCOMPARE(run({"convert", at("m.tmx"), at("out"), "--mapping", at("map.json")}).code, 0);
        QCOMPARE(firstLevel(at("out"))["cells"][0].toArray(),
                 (QJsonArray{"00ff00", "000000", "000000", "ff0000"}));
        QCOMPARE(run({"convert", at("snakes"), at("no"), "--mapping", at("map.json")}).code, 2);
    }

    void aPictureIsSnappedWhenAsked()
    {
        putFile(at("art.png"), *writePng(Grid({2, 1}, Cell{0xfafafa})));
        QCOMPARE(run({"convert", at("art.png"), at("out"), "--snap", "--allow-loss"}).code, 0);
        QCOMPARE(firstLevel(at("out"))["cells"][0][1], "ffffff");
    }

    void badArgumentsWriteNothing()
    {
        const Tree before = treeOf(at({}));
        for (const QString options :
             {"--level 3-1", "--level menu-2", "--level 9", "--game doom", "--to bmp", "--crop 1,1",
              "--game jcrawl --crop 1", "--game jcrawl --to snakepp", "--game adders", "--snap",
              "--mapping nowhere.json"}) {
            const Ran ran = run(QStringList{"convert", at("snakes"), at("out"), "--allow-loss"}
                                + options.split(u' '));
            QVERIFY2(ran.code == 2 && !ran.err.isEmpty(), qPrintable(options));
        }
        QVERIFY(treeOf(at({})) == before);
    }

    void shippedSnakeLevelsBecomeSoundRooms()
    {
        NEEDS_REFERENCE_DATA();
        for (const QString level : {"1", "2", "3", "4", "5", "6", "menu"}) {
            const QString room = at(level + "/level.txt");
            QCOMPARE(run({"convert", referencePath("snakepp/shipped"), room, "-l", level,
                          "--allow-loss"})
                         .code,
                     0);
            const Ran checked = run({"check", room});
            QVERIFY2(checked.code == 0 && !checked.out.contains("key-unreachable"),
                     qPrintable(checked.out));
        }
    }
};

TILEWRIGHT_TEST(ConvertCommandTest)

} // namespace tw::test

#include "convertcommand_test.moc"

#include "io/files/bankfiles.h"
#include "io/image/picture.h"
#include "tests/app/run.h"
#include "tests/support/described.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace tw::test {

/// `convert` with `--fit`, `--cell`, `--guess` and folders.
class BringingInTest : public QObject
{
    Q_OBJECT

    QString at(const QString &path) const { return m_folder->filePath(path); }

    /// Converts into "out.dlv". It gives no levels if that fails.
    std::vector<Level> converted(const QString &path, const QStringList &options) const
    {
        const Ran ran =
            run(QStringList{"convert", path, at("out.dlv"), "--allow-loss", "--force"} + options);
        std::vector<Level> levels;
        if (ran.code != 0) {
            qWarning("%s", qPrintable(ran.err));
            return levels;
        }
        for (const Bank bank = openBank(at("out.dlv"))->loaded.bank;
             const auto &entry : bank.levels)
            levels.push_back(*entry.second.load());
        return levels;
    }

    /// The first level, with all but its walls as floor.
    QStringList wallsOf(const QString &path, const QStringList &options = {"--guess"}) const
    {
        const std::vector<Level> levels = converted(path, options);
        return levels.empty()
                   ? QStringList()
                   : snakeRows(levels.front()).replaceInStrings(QRegularExpression("[^#]"), ".");
    }

    QString guessedWalls(const QByteArray &map, const QStringList &options = {"--guess"}) const
    {
        putFile(at("map.tmx"), map);
        return wallsOf(at("map.tmx"), options).join(u' ');
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void realLevelsFitIntoEachOther()
    {
        NEEDS_REFERENCE_DATA();
        QCOMPARE(
            converted(referencePath("snakepp/shipped"), {"--game", "jcrawl", "--fit", "-l", "1-5"})
                .size(),
            5U);
        QCOMPARE(checkedCodes(at("out.dlv")), QStringList());
        QCOMPARE(converted(referencePath("jcrawl/shipped"), {"--game", "snakepp", "--fit"}).size(),
                 6U);
        QCOMPARE(run({"solve", at("out.dlv")}).out.count("solved in"), 6);
    }

    void aLayerOfWallsIsKnownByItsName()
    {
        const QByteArray map = tiledMap(
            {{"Ground", "1111 1111"}, {"Collision", "0200 0030"}, {"Shadows", "4400 0000"}});
        QCOMPARE(guessedWalls(map, {}), "#### ####");
        QCOMPARE(guessedWalls(map), ".#.. ..#.");
        QCOMPARE(guessedWalls(map, {"--layers", "Shadows"}), "##.. ....");
        QCOMPARE(guessedWalls(map, {"--layers", "Ground,Collision", "--guess"}), ".#.. ..#.");
        QVERIFY(run({"convert", at("map.tmx"), at("x.dlv"), "--layers", "Colision"})
                    .err.contains("\"Collision\""));
    }

    void tilesAreKnownByClassAndShape()
    {
        const QString tiles = "<tile id='1' class='StoneWall'/><tile id='2'><objectgroup>"
                              "<object x='0' y='0' width='8' height='8'/></objectgroup></tile>";
        QCOMPARE(guessedWalls(tiledMap({{"Tile Layer 1", "1214 4131"}}, tiles)), ".#.. ..#.");
    }

    void objectsAreKnownByName()
    {
        const QString objects =
            "<objectgroup name='Objects'><object name='player_spawn' x='4' y='12'/>"
            "<object type='LevelExit' x='28' y='4'/><object name='Coin' x='12' "
            "y='12'/></objectgroup>"
            "<objectgroup name='Collisions'><object x='8' y='0' width='16' "
            "height='8'/></objectgroup>";
        putFile(at("map.tmx"), tiledMap({{"Floor", "1111 1111"}}, {}, objects));
        const QStringList options{"--guess", "--save-mapping", at("m.json")};
        QCOMPARE(snakeRows(converted(at("map.tmx"), options).at(0)).join(u' '), ".##E Ra..");
        QCOMPARE(snakeRows(converted(at("map.tmx"), {"--mapping", at("m.json")}).at(0)).join(u' '),
                 ".##E Ra..");
    }

    void namesAreReadWithCare()
    {
        const auto rowsOf = [this](const QByteArray &map) {
            putFile(at("map.tmx"), map);
            return snakeRows(converted(at("map.tmx"), {"--guess"}).at(0)).join(u' ');
        };
        const QString named = "<objectgroup><object name='player' x='4' y='12'/><object "
                              "name='level_end' x='20' y='4'/>"
                              "<object name='coin_spawn' x='12' y='12'/></objectgroup>";
        const QString nameless = "<objectgroup name='Player'><object x='4' "
                                 "y='12'/></objectgroup><objectgroup name='Exit'>"
                                 "<object x='20' y='4'/></objectgroup><objectgroup "
                                 "name='Coins'><object x='12' y='12'/></objectgroup>";
        QCOMPARE(rowsOf(tiledMap({{"Below Player", "11111 11111"}, {"World", "02000 00000"}}, {},
                                 named)),
                 ".#E.. Ra...");
        QCOMPARE(rowsOf(tiledMap({{"Background", "11111 11111"}, {"Foreground", "02000 00000"}}, {},
                                 nameless)),
                 ".#E.. Ra...");
        const QString line = "<objectgroup name='Collision'><object x='8' y='4'><polyline "
                             "points='0,0 23,0'/></object></objectgroup>";
        QCOMPARE(guessedWalls(tiledMap({{"Ground", "11111 11111"}}, {}, line)), ".###. .....");
        putFile(at("p.ldtk"), ldtkProject({ldtkLevel("A", "3433 3333")}));
        QCOMPARE(wallsOf(at("p.ldtk")).join(u' '), ".#.. ....");
    }

    void aThingBecomesItsNamesakeInTheGame()
    {
        const QString objects =
            "<objectgroup><object type='Player' x='12' y='12'/><object type='Box' x='20' y='12'/>"
            "<object type='Goal' x='28' y='12'/></objectgroup>";
        putFile(at("map.tmx"), tiledMap({{"Walls", "11111 10001 11111"}}, {}, objects));
        QCOMPARE(valuesOf(converted(at("map.tmx"), {"--guess", "--game", "sokoban"}).at(0)),
                 "#####\n#@$.#\n#####");
    }

    void whatIsFittedIntoAGameWithRulesPassesItsChecks()
    {
        for (const QString source : {"snakepp", "jcrawl"}) {
            for (const QString &game : {QString("sokoban"), projectPath("examples/mine")}) {
                QVERIFY(!converted(projectPath("resources/samples/" + source),
                                   {"--game", game, "--fit", "--size", "16x12"})
                             .empty());
                const Ran checked = run({"check", at("out.dlv")});
                QVERIFY2(checked.code == 0, qPrintable(checked.out));
            }
        }
    }

    void aLakeIsNoPackOfWolves()
    {
        putTree(at("cave"), {{"tilewright.toml",
                              QByteArray(caveDescription).replace("\"pickup\"", "\"hazard\"")},
                             {"maps/a.txt", "########\n#M.****#\n#..****#\n#.....E#\n########\n"}});
        QCOMPARE(converted(at("cave"), {"--game", "jcrawl", "--fit"}).at(0).entities.size(), 1U);
    }

    void inkOnPaperCanBeWall()
    {
        Grid ink = snakeLevel({".....", ".R#E.", "....."}).grid();
        putFile(at("ink.png"), *writePng(enlarged(ink, 8)));
        QCOMPARE(
            snakeRows(converted(at("ink.png"), {"--cell", "8", "--dark-walls"}).at(0)).join(u' '),
            "##### #R.E# #####");
        QCOMPARE(run({"convert", at("ink.png"), at("x.dlv"), "--cell", "8"}).err, QString());
    }

    void tiledsExamplesGetTheirWalls_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QPoint>("wall");
        QTest::addColumn<QPoint>("floor");
        QTest::newRow("desert") << "desert.tmx" << QPoint(25, 10) << QPoint(16, 10);
        QTest::newRow("sewers") << "sewers.tmx" << QPoint(12, 23) << QPoint(30, 30);
        QTest::newRow("rooms") << "perspective_walls.tmx" << QPoint(6, 15) << QPoint(9, 16);
        QTest::newRow("island") << "rpg/island.tmx" << QPoint(5, 5) << QPoint(38, 20);
    }

    void tiledsExamplesGetTheirWalls()
    {
        QFETCH(QString, map);
        QFETCH(QPoint, wall);
        QFETCH(QPoint, floor);
        const QStringList rows = wallsOf("/usr/share/doc/tiled/examples/" + map);
        QCOMPARE(rows.value(wall.y()).mid(wall.x(), 1) + rows.value(floor.y()).mid(floor.x(), 1),
                 "#.");
    }

    void ldtksExamplesGetTheirWalls()
    {
        NEEDS_REFERENCE_DATA();
        const QString path = referencePath("ldtk/Typical_2D_platformer_example.ldtk");
        const QJsonValue layers =
            QJsonDocument::fromJson(bytesOf(path))["levels"][0]["layerInstances"];
        QString expected;
        for (const QJsonArray all = layers.toArray(); const QJsonValue layer : all) {
            for (const QJsonArray values = layer["intGridCsv"].toArray();
                 const QJsonValue value : values)
                expected +=
                    value == 1 || value == 3 ? u'#' : u'.'; // dirt and stone, but not ladders
        }
        QCOMPARE(wallsOf(path).join(QString()), expected);
        QCOMPARE(converted(referencePath("ldtk/SeparateLevelFiles.ldtk"),
                           {"--guess", "--game", "jcrawl", "--fit"})
                     .size(),
                 3U);
        QCOMPARE(checkedCodes(at("out.dlv")), QStringList());
    }

    void aFolderOfPicturesBecomesACampaign()
    {
        const QStringList first{"#####", "#R.E#", "#####"};
        const QStringList second{"#####", "#E.L#", "#####"};
        putFile(at("in/sketch 10.png"), *writePng(enlarged(snakeLevel(second).grid(), 16)));
        putFile(at("in/Sketch 9.png"), *writePng(enlarged(snakeLevel(first).grid(), 16)));
        putFile(at("in/ideas.txt"), "more lava");
        const std::vector<Level> levels = converted(at("in"), {"--cell", "16"});
        QCOMPARE(levels.size(), 2U);
        QCOMPARE(snakeRows(levels[0]) + snakeRows(levels[1]), first + second);
        QCOMPARE(nameOf(levels[1]), "sketch 10");
    }

    void aFolderOfMapsHasOneMappingAndOneReport()
    {
        putFile(at("in/a.tmx"), tiledMap({{"Ground", "1111 1111"}, {"Walls", "0200 0000"}}));
        putFile(at("in/b.tmx"), tiledMap({{"Ground", "1111 1111"}, {"Walls", "0020 0000"}}));
        const Ran refused = run({"convert", at("in"), at("out"), "--guess"});
        QCOMPARE(refused.code, 1);
        QCOMPARE(refused.out.count("dropped: the layer \"Ground\""), 2);
        QCOMPARE(snakeRows(converted(at("in"), {"--guess"}).at(1)).first()[2], u'#');
        putFile(at("in/c.tmx"), "<map");
        QVERIFY(run({"convert", at("in"), at("out"), "--guess"}).err.contains("c.tmx"));
    }

    void aCampaignGoesToMapsAndBack()
    {
        QCOMPARE(run({"convert", projectPath("resources/samples/snakepp"), at("ours")}).code, 0);
        QCOMPARE(run({"note", at("ours"), "-l", "2", "--name", "Second"}).code, 0);
        for (const QString format : {"tmx", "tmj"}) {
            QCOMPARE(run({"convert", at("ours"), at(format), "--to", format, "--allow-loss"}).code,
                     0);
            QVERIFY(QFileInfo::exists(at(format + "/level2." + format)));
            QCOMPARE(nameOf(converted(at(format), {}).at(2)), "Second");
            QCOMPARE(run({"diff", at("ours"), at("out.dlv")}).out, QString());
        }
    }

    void thePlayCountSurvivesAFolderOfMaps()
    {
        putTree(at("ours"), treeOf(projectPath("resources/samples/jcrawl")));
        putFile(at("ours/level.txt"),
                QString(bytesOf(at("ours/level.txt")))
                    .replace(QRegularExpression("(levelCount\\]\\s*)[0-9]+"), "\\12")
                    .toUtf8());
        QCOMPARE(run({"convert", at("ours"), at("maps"), "--to", "tmx", "--allow-loss"}).code, 0);
        QCOMPARE(converted(at("maps"), {}).size(), 4U);
        QCOMPARE(openBank(at("out.dlv"))->loaded.bank.playCount, 2);
    }

    void optionsThatDoNotGoTogetherAreRefused()
    {
        const QString rooms = projectPath("resources/samples/jcrawl");
        for (const QString options : {"--fit --crop 1,1", "--size 9x9", "--offset 1,1", "--cell 0",
                                      "--cell 4", "--readme"}) {
            QCOMPARE(run(QStringList{"convert", rooms, at("x.dlv")} + options.split(u' ')).code, 2);
            QVERIFY(treeOf(at({})).empty());
        }
    }
};

TILEWRIGHT_TEST(BringingInTest)

} // namespace tw::test

#include <QRegularExpression>

#include "bringingin_test.moc"

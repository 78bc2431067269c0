#include "io/import/inputs.h"
#include "model/games/catalogue.h"
#include "model/guess/guess.h"
#include "tests/support/described.h"
#include "tests/support/levels.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace tw::test {

class OtherEditorsTest : public QObject
{
    Q_OBJECT

    static QByteArray json(QString text) { return text.replace(u'\'', u'"').toUtf8(); }

    static QString textOf(const Losses &losses)
    {
        QStringList lines;
        std::ranges::transform(losses, std::back_inserter(lines), lossText);
        return lines.join(u'\n');
    }

    /// The last level's walls as `--guess` makes them, or the error.
    static QString guessedWalls(const Tree &files, const QString &path)
    {
        const Result<Opened> opened = openAmong(files, path);
        if (!opened)
            return opened.error().text();
        const Convertibles maps = convertiblesOf(opened->loaded);
        const Bank bank = convert(maps, {withGuesses({.to = findGame("snakepp")}, maps)})->bank;
        return snakeRows(*bank.levels.rbegin()->second.load())
            .join(u' ')
            .replace(QRegularExpression("[^# ]"), ".");
    }

    static QByteArray ownMap(const QString &game, const QString &rows, const QString &tiles,
                             const QString &objects)
    {
        return tiledMap({{"Tiles", rows}}, tiles,
                        "<objectgroup>" + objects + "</objectgroup><properties><property "
                            + "name='tilewright.game' value='" + game + "'/></properties>");
    }

    static QByteArray tileLevel(int side, const std::function<int(Point)> &tileAt)
    {
        QByteArrayList tiles;
        CellSet(Rect{{}, {side, side}}).forEach([&](Point at) {
            tiles.append("{\"px\":[" + QByteArray::number(at.x * 16) + ','
                         + QByteArray::number(at.y * 16) + "],\"src\":[0,0],\"f\":0,\"t\":"
                         + QByteArray::number(tileAt(at)) + ",\"d\":[0]}");
        });
        return json(QString("{'identifier':'L','pxWid':%1,'pxHei':%1,'layerInstances':[{"
                            "'__identifier':'Tiles','__type':'Tiles','__gridSize':16,"
                            "'__tilesetDefUid':7,'gridTiles':[")
                        .arg(side * 16))
               + tiles.join(',') + "]}]}";
    }

private Q_SLOTS:
    void aStretchedTileFillsWhatItCovers()
    {
        const QString wall = "<tile id='0' type='wall'/>";
        const auto rowsWith = [&](const QString &object) {
            const Result<Opened> opened =
                openAmong({{"a.tmx", ownMap("snakepp", "0000 0000 0000", wall, object)}}, "a.tmx");
            return snakeRows(*opened->loaded.bank.find(Slot::First)->load()).join(u' ')
                   + textOf(opened->loaded.losses);
        };
        QCOMPARE(rowsWith("<object gid='1' x='8' y='16' width='24' height='8'/>"),
                 ".... .### ....");
        QCOMPARE(rowsWith("<object gid='1' x='0' y='24' width='16' height='16'/>"),
                 ".... ##.. ##..");
        QCOMPARE(rowsWith("<object gid='1' x='8' y='0' width='24' height='8' rotation='90'/>"),
                 ".#.. .#.. .#..");
        QCOMPARE(rowsWith("<object gid='1' x='10' y='17'/>"), ".... .#.. ....");
    }

    void aTileSaysWhichEntityItIs()
    {
        const auto read = [](const QString &size) {
            return *openAmong(
                {{"a.tmx", ownMap("jcrawl", "0000 0000", "<tile id='0' type='wolf'/>",
                                  "<object type='Boss' gid='1' x='8' y='16' " + size + "/>")}},
                "a.tmx");
        };
        const Opened plain = read({});
        QVERIFY(plain.loaded.bank.find(Slot::First)->load()->entities
                == (std::vector<Entity>{{"wolf", {1, 1}}}));
        QCOMPARE(textOf(plain.loaded.losses), "");
        QVERIFY(textOf(read("width='24' height='8'").loaded.losses).contains("several cells"));
    }

    void addedLayersAreALossOnlyToTheMapItself()
    {
        const QByteArray map =
            tiledMap({{"A", "10 00"}, {"B", "00 01"}}, "<tile id='0' type='wall'/>",
                     "<properties><property name='tilewright.game' value='snakepp'/></properties>");
        const Loaded loaded = openAmong({{"a.tmx", map}}, "a.tmx")->loaded;
        QCOMPARE(textOf(loaded.losses), "dropped: the map's own division into layers");
        QCOMPARE(textOf(convertiblesOf(loaded).losses), "");
    }

    void tilesThatOverhangAreReported()
    {
        const auto isReported = [](const QByteArray &map) {
            return textOf(
                       convert(*openAmong({{"a.tmx", map}}, "a.tmx")->loaded.foreign, {})->losses)
                .contains("drawn over other cells count only for their own (1 at 1,1)");
        };
        const auto map = [](const QString &tiles = {}) {
            return tiledMap({{"A", "000 010"}}, tiles);
        };
        QVERIFY(!isReported(map()));
        QVERIFY(isReported(map().replace("name='t' tilewidth='8'", "name='t' tilewidth='24'")));
        QVERIFY(!isReported(
            map().replace("name='t' tilewidth='8'", "tilerendersize='grid' tilewidth='24'")));
        QVERIFY(
            isReported(map("<tile id='0'><image source='t.png' width='8' height='16'/></tile>")));
        QVERIFY(isReported(map("<tileoffset x='0' y='8'/>")));
    }

    void anObjectsShapeReplacesItsTemplates()
    {
        const auto walls = [](const QString &own) {
            return guessedWalls(
                {{"w.tx", "<template><object type='Wall'><polyline points='0,0 0,16'/></object>"
                          "</template>"},
                 {"a.tmx", tiledMap({{"A", "00000 00000 00000 00000 00000"}}, {},
                                    "<objectgroup name='Collision'><object template='w.tx' x='4' "
                                    "y='4'>"
                                        + own + "</object></objectgroup>")}},
                "a.tmx");
        };
        QCOMPARE(walls({}), "#.... #.... #.... ..... .....");
        QCOMPARE(walls("<polyline points='0,0 24,0'/>"), "####. ..... ..... ..... .....");
        QCOMPARE(walls("<point/>"), "#.... ..... ..... ..... .....");
    }

    void aMemberOfAClassCountsAsAProperty()
    {
        const QString rows = "12222 12222 12222 12222";
        const QString expected = "#.... #.... #.... #....";
        const auto tile = [](int id, const QString &owner, const QString &member,
                             const char *value) {
            return QString("<tile id='%1'><properties><property name='%2' type='class'><properties>"
                           "<property name='%3' type='bool' value='%4'/></properties></property>"
                           "</properties></tile>")
                .arg(QString::number(id), owner, member, value);
        };
        for (const auto &[owner, member] :
             {std::pair("physics", "solid"), std::pair("physics", "isSolid"),
              std::pair("collision", "enabled")}) {
            const QString tiles = tile(0, owner, member, "true") + tile(1, owner, member, "false");
            QCOMPARE(guessedWalls({{"a.tmx", tiledMap({{"A", rows}}, tiles)}}, "a.tmx"), expected);
        }
        const QByteArray map = json(
            "{'orientation':'orthogonal','width':5,'height':4,'tilewidth':8,'tileheight':8,"
            "'tilesets':[{'firstgid':1,'name':'t','tiles':[{'id':0,'properties':[{'name':'body',"
            "'type':'class','value':{'physics':{'solid':true}}}]}]}],'layers':[{'type':'tilelayer',"
            "'name':'A','data':["
            + csvOf(rows) + "]}]}");
        QCOMPARE(guessedWalls({{"a.tmj", map}}, "a.tmj"), expected);
    }

    void aMergeConflictIsNamed()
    {
        const QByteArray marks = "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n";
        const QByteArray project = ldtkProject({ldtkLevel("A", "11 11")});
        for (const auto &[name, text] :
             Tree{{"a.tmx", tiledMap({{"A", "11 11"}}, marks)},
                  {"p.ldtk", QByteArray(project).replace("[\n", '[' + marks)}}) {
            const QString said = guessedWalls({{name, text}}, name);
            QVERIFY2(said.startsWith(name + ":2: ") && said.contains("merge conflict"),
                     qPrintable(said));
        }
    }

    void everyTileOfATagCounts()
    {
        QByteArrayList ids;
        for (int id = 0; id < 3000; ++id)
            ids.append(QByteArray::number(id));
        QByteArray project = ldtkProject({tileLevel(5, [](Point at) {
            return at.x == 0 ? 10 : at.x == 4 ? 2999 : 4000;
        })});
        project.replace("\"uid\":7,", json("'uid':7,'enumTags':[{'enumValueId':'Wall','tileIds':[")
                                          + ids.join(',') + "]}],");
        QCOMPARE(guessedWalls({{"p.ldtk", project}}, "p.ldtk"), "#...# #...# #...# #...# #...#");
    }

    void aProjectOfManyTilesIsRead()
    {
        const QByteArray level = tileLevel(64, [](Point at) { return at.x; });
        const Result<Opened> opened =
            openAmong({{"p.ldtk", ldtkProject(QByteArrayList(50, level))}}, "p.ldtk");
        REQUIRE(opened);
        QCOMPARE(opened->loaded.bank.count(), 50);
        QCOMPARE(snakeRows(*opened->loaded.bank.find(Slot{50})->load()),
                 QStringList(64, QString(64, u'#')));
    }
};

TILEWRIGHT_TEST(OtherEditorsTest)

} // namespace tw::test

#include "othereditors_test.moc"

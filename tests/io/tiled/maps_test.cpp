#include "io/formats/registry.h"
#include "io/formats/tiled/celldata.h"
#include "io/formats/tiled/formats.h"
#include "model/base/limits.h"
#include "model/convert/convertible.h"
#include "model/games/catalogue.h"
#include "tests/support/entities.h"
#include "tests/support/fielded.h"
#include "tests/support/levels.h"
#include "tests/support/scrambled.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QtEndian>

#include <zstd.h>

namespace tw::test {

/// Maps as text, read without the real Tiled.
class TiledMapsTest : public QObject
{
    Q_OBJECT

    static Result<Opened> open(const QByteArray &map, FileSet others = {})
    {
        others["maps/m.tmx"] = Blob(map);
        return readBank(MemorySource(others), "maps/m.tmx");
    }

    static const Level &levelIn(const Result<Opened> &opened)
    {
        return *opened->loaded.bank.find(Slot::First)->get();
    }

    static QString lossesIn(const Result<Opened> &opened)
    {
        QString text;
        const Loaded &loaded = opened->loaded;
        for (const Losses all = loaded.foreign ? convert(*loaded.foreign, {})->losses
                                               : loaded.losses;
             const Loss &loss : all)
            text += lossText(loss) + u'\n';
        return text;
    }

    static QByteArray tmx(const QByteArray &content,
                          const QByteArray &size = "width='3' height='2'")
    {
        return "<?xml version='1.0'?>\n<map orientation='orthogonal' tilewidth='8' tileheight='8' "
               + size + ">\n<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'/>\n"
               + content + "\n</map>";
    }

    static QByteArray layer(const QByteArray &how, const QByteArray &cells)
    {
        return "<layer name='L'><data " + how + ">" + cells + "</data></layer>";
    }

    static QByteArray csv(const QByteArray &cells) { return layer("encoding='csv'", cells); }

    static QByteArray tmj(const QByteArray &layerFields)
    {
        return "{\"orientation\": \"orthogonal\", \"width\": 3, \"height\": 2,\n\"tilewidth\": 8, "
               "\"tileheight\": 8,\n\"layers\": [{\"type\": \"tilelayer\",\n"
               + layerFields + "}]}";
    }

    static QByteArray zlibOf(const QByteArray &bytes) { return qCompress(bytes).mid(4).toBase64(); }

    static QByteArray exported(const Level &level, const Format &format)
    {
        return *format.write(Bank::of(level), {.name = "m"})->files.at("m").read();
    }

    /// The gid, in a map of ours, of the first tile of a type.
    static qint64 gidIn(const QJsonObject &map, const QString &type)
    {
        for (const QJsonArray tiles = map["tilesets"][0]["tiles"].toArray();
             const QJsonValue tile : tiles) {
            if (tile["type"] == type)
                return tile["id"].toInt() + 1;
        }
        return 0;
    }

private Q_SLOTS:
    void bandsPackedApartAreOneZlibStream()
    {
        for (const Size size : {Size{1, 1}, Size{512, 256}, Size{512, 257}, Size{4095, 300}}) {
            std::mt19937 random(7);
            QByteArray plain;
            const Result<QByteArray> packed =
                tiled::packCells(size, [&](int y, std::span<tiled::Gid> row) {
                    std::ranges::generate(row, [&] { return y % 100 < 50 ? random() : y; });
                    plain.append(reinterpret_cast<const char *>(row.data()),
                                 std::ssize(std::as_bytes(row)));
                });
            REQUIRE(packed);
            QCOMPARE(plain.size(), size.area() * 4);
            QByteArray length(4, 0);
            qToBigEndian<quint32>(plain.size(), length.data());
            QVERIFY(qUncompress(length + QByteArray::fromBase64(*packed)) == plain);
        }
    }

    void everyGameComesBack()
    {
        for (const Game *game : allGames()) {
            for (unsigned seed = 0; seed < 4; ++seed) {
                Level level = scrambledLevel(*game, seed);
                if (game->grid().coding == CellCoding::Pixel) {
                    level.grid().set({1, 1}, Cell{0x80123456 + seed});
                    level.grid().set({2, 1}, Cell{0xffffffff});
                }
                if (game->entityKind("archer"))
                    level.entities.push_back(archerAt({-3, 40}, 7));
                const auto back =
                    open(exported(level, seed % 2 ? tiled::tmxFormat() : tiled::tmjFormat()));
                REQUIRE(back);
                QVERIFY2(levelIn(back) == level, qPrintable(game->id()));
                QCOMPARE(lossesIn(back), "");
            }
        }
    }

    void entitiesWithFieldsComeBack()
    {
        // In the second, a point is called like an entity, and a guard has two directions.
        const Game &tricky =
            fieldedGame("tricky", {{"exit", "lever"},
                                   {"default = 1.5, min = 0, max = 9", "type = 'direction'"}});
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Level level = fieldedLevel(seed < 20 ? fieldedGame() : tricky, seed);
            const auto back =
                open(exported(level, seed % 2 ? tiled::tmxFormat() : tiled::tmjFormat()));
            REQUIRE(back);
            QVERIFY2(areSame(levelIn(back).entities, level.entities),
                     qPrintable(QString::number(seed)));
            QVERIFY(levelIn(back).properties == level.properties);
            QCOMPARE(lossesIn(back), "");
        }
    }

    void fieldsHaveTiledsOwnTypes()
    {
        const Game &game = fieldedGame();
        Level level = game.emptyLevel();
        for (const EntityKind &kind : game.schema().entityKinds)
            level.entities.push_back(Entity::of(kind, {2.5, 1}));
        level.entities[0].fields["route"] = Path{{1, 1}, {4, 1.25}};
        level.entities[1].fields["opens"] = linkTo(level.entities[2]);
        const QByteArray map = exported(level, tiled::tmxFormat()).replace('"', '\'');
        for (const char *part :
             {"<object id='4' type='door' gid='8' x='80' y='96' width='32' height='64'>",
              "name='cost' type='int' value='5'", "name='speed' type='float' value='1.5'",
              "name='on' type='bool' value='false'", "name='tint' type='color' value='#ffff8000'",
              "name='route' type='object' value='2'", "name='opens' type='object' value='4'",
              "<object id='2' type='route' x='48' y='48'>", "<polyline points='0,0 96,8'/>",
              "<object id='5' type='exit' x='96' y='48'>"})
            QVERIFY2(map.contains(part), part);

        const auto edited = [&](const char *was, const char *is) {
            return open(QByteArray(map).replace(was, is));
        };
        QVERIFY(levelIn(edited("96,8", "96,8 96,64")).entities[0].field<Path>("route")
                == (Path{{1, 1}, {4, 1.25}, {4, 3}}));
        QVERIFY(lossesIn(edited("object' value='4'", "object' value='9'"))
                    .contains("the field Opens of Lever, whose object is gone"));
        QVERIFY(failureOf(edited("#ffff8000", "#80ff8000")).contains("tint cannot be"));

        level.entities[2].fields["sign"] = QString("\x01");
        QVERIFY(losesAnything(tiled::tmxFormat().write(Bank::of(level), {.name = "m"})->losses));
    }

    void aLargeLevelComesBack()
    {
        Level level = findGame("snakepp")->defaultLevel(Size{700, 300});
        for (int i = 0; i < 300; ++i)
            level.grid().set({2 * i, i}, Cell(i));
        QVERIFY(levelIn(open(exported(level, tiled::tmxFormat()))) == level);
    }

    void editsMadeInTiledCount()
    {
        QJsonObject map =
            QJsonDocument::fromJson(exported(snakeLevel({"......"}), tiled::tmjFormat())).object();
        const qint64 arrow = gidIn(map, "one-way-gate");
        map["layers"] = QJsonArray{QJsonObject{
            {"type", "tilelayer"},
            {"data", QJsonArray{arrow, arrow | 0xa0000000, arrow | 0xc0000000, arrow | 0x60000000,
                                gidIn(map, "start") | 0x90000000, 0}}}};
        const auto back = open(QJsonDocument(map).toJson());
        REQUIRE(back);
        QCOMPARE(snakeRows(levelIn(back)), QStringList{">v<^L."});
    }

    void objectsAreTurnedAndTargetsMoved()
    {
        const Game &game = *findGame("jcrawl");
        QJsonObject map =
            QJsonDocument::fromJson(exported(game.emptyLevel(), tiled::tmjFormat())).object();
        const QByteArray objects =
            "[{\"type\": \"objectgroup\", \"objects\": ["
            "{\"id\": 1, \"gid\": ARCHER, \"x\": 64, \"y\": 32, \"width\": 32, \"height\": 32, "
            "\"rotation\": 90},"
            "{\"id\": 2, \"class\": \"goblin\", \"x\": 32, \"y\": 96, \"width\": 32, \"height\": "
            "32,"
            "\"properties\": [{\"name\": \"target\", \"type\": \"object\", \"value\": 3}]},"
            "{\"id\": 3, \"point\": true, \"x\": 200.5, \"y\": 100},"
            "{\"id\": 4, \"type\": \"chest\", \"x\": 0, \"y\": 0}]}]";
        map["layers"] =
            QJsonDocument::fromJson(
                QByteArray(objects).replace("ARCHER", QByteArray::number(gidIn(map, "archer"))))
                .array();
        const auto back = open(QJsonDocument(map).toJson());
        REQUIRE(back);
        const std::vector<Entity> expected{archerAt({2, 1}, game.schema().codeOf(Direction::Down)),
                                           goblinAt({1, 3}, {6, 3})};
        QVERIFY(levelIn(back).entities == expected);
        QCOMPARE(lossesIn(back), "dropped: objects of the type \"chest\" (1 at 0,0)\n");
    }

    void everyEncodingReads_data()
    {
        const std::array<quint32_le, 6> gids{quint32_le(1), quint32_le(0), quint32_le(0x80000001),
                                             quint32_le(0), quint32_le(0), quint32_le(1)};
        const QByteArray raw(reinterpret_cast<const char *>(gids.data()), sizeof(gids));
        QByteArray zstd(100, 0);
        zstd.resize(static_cast<qsizetype>(ZSTD_compress(zstd.data(), 100, raw.data(), 24, 1)));
        QTest::addColumn<QByteArray>("map");
        const QByteArray plain = tmx(csv("\n1,0,2147483649,\r\n0,0,1\n"));
        QTest::newRow("csv") << plain;
        QTest::newRow("xml") << tmx(layer("", "<tile gid='1'/><tile/>\n<tile gid='2147483649'/>"
                                              "<tile gid='0'></tile><tile/><tile gid='1'/>"));
        QTest::newRow("base64") << tmx(layer("encoding='base64'", raw.toBase64().insert(8, "\n ")));
        QTest::newRow("zlib") << tmx(layer("encoding='base64' compression='zlib'", zlibOf(raw)));
        QTest::newRow("gzip") << tmx(layer("encoding='base64' compression='gzip'",
                                           "H4sIAAAAAAACA2NkgABGBoYGBgSbAQDkfFqUGAAAAA=="));
        QTest::newRow("zstd") << tmx(
            layer("encoding='base64' compression='zstd'", zstd.toBase64()));
        const QByteArray json = tmj("\"data\": [1, 0, 2147483649,\n0, 0, 1]");
        QTest::newRow("json") << json;
        QTest::newRow("json with a BOM") << "\xef\xbb\xbf" + json;
        QTest::newRow("json zlib") << tmj("\"compression\": \"zlib\", \"data\": \""
                                          + zlibOf(raw).replace("/", "\\/") + '"');
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("json UTF-16") << QByteArray(wide(QString(json)));
        QTest::newRow("groups") << tmx("<group offsetx='8'><group offsetx='8'>" + csv("1,0,0,1,0,0")
                                       + "</group></group>" + csv("1,0,0,0,0,0")
                                       + "<group visible='0'>" + csv("1,1,1,1,1,1") + "</group>");
        QTest::newRow("infinite") << tmx(
            csv("<chunk x='-4' y='-2' width='4' height='2'>0,0,0,0,0,0,1,0</chunk>"
                "<chunk x='0' y='-1' width='2' height='3'>1,0,1,0,0,0</chunk>"),
            "infinite='1' width='99999' height='1'");
    }

    void everyEncodingReads()
    {
        QFETCH(QByteArray, map);
        const auto opened = open(map);
        REQUIRE(opened);
        QCOMPARE(snakeRows(levelIn(opened)), (QStringList{"#.#", "..#"}));
    }

    void aForeignMapOffersItsTilesAndObjects()
    {
        const FileSet others{
            {"sets/s.tsj",
             Blob("{\"name\": \"s\", \"tilewidth\": 8, \"tileheight\": 8, \"margin\": 1,"
                  "\"spacing\": 2, \"columns\": 2, \"image\": \"art/s.png\"}")},
            {"sets/art/s.png", Blob("picture")},
            {"maps/hero.tx", Blob("<template><tileset firstgid='1' source='../sets/s.tsj'/><object "
                                  "type='hero' gid='2' width='8' height='8'/></template>")}};
        const auto opened =
            open(tmx("<tileset firstgid='10' source='../sets/s.tsj'/><imagelayer name='Sky'/>"
                     + csv("13,10,0,2684354573,0,0")
                     + "<objectgroup><object template='hero.tx' x='16' y='16'/></objectgroup>"),
                 others);
        REQUIRE(opened);
        QVERIFY(lossesIn(opened).contains("dropped: the image layer \"Sky\""));
        QVERIFY(lossesIn(opened).contains("dropped: the object \"hero\" (1 at 2,1)"));
        QVERIFY(lossesIn(opened).contains("into Wall (3 at 0,0 1,0 0,1)"));
        const FlatMap source =
            opened->loaded.foreign->levels.front().map()->flattened({.to = findGame("snakepp")});
        const LegendEntry &tile = source.things[source.placedAt({0, 0}).thing];
        QCOMPARE(tile.key, "tile:s:3");
        QCOMPARE(tile.count, 2);
        QVERIFY(std::get<Sprite>(tile.appearance).part == (Rect{{11, 11}, {8, 8}}));
        QCOMPARE(*std::get<Sprite>(tile.appearance).image.read(), "picture");

        const Mapping mapping{
            FlatMap::mapId,
            findGame("snakepp"),
            {{"tile:s:3", "tile:one-way-gate:up"}, {"object:hero", "tile:start"}}};
        QCOMPARE(snakeRows(convert(source, {.mapping = mapping, .completes = false}).level),
                 (QStringList{"^#.", ">.R"}));
    }

    void tilesPastTheLimitCountAsOne()
    {
        QByteArrayList gids;
        for (int gid = 1; gid <= 9000; ++gid)
            gids.append(QByteArray::number(gid));
        const auto opened = open(tmx(csv(gids.join(',')), "width='100' height='90'"));
        REQUIRE(opened);
        const FlatMap flat =
            opened->loaded.foreign->levels.front().map()->flattened({.to = findGame("snakepp")});
        const LegendEntry &last = flat.things[flat.placedAt({99, 89}).thing];
        QCOMPARE(last.key, "tile");
        QCOMPARE(last.count, 9000 - 8191);
    }

    void aBrokenMapSaysWhereAndWhy_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("error");
        const auto row = [](const char *error, const QByteArray &map) {
            QTest::newRow(error) << map << error;
        };
        const QByteArray good = tmx(csv("1,0,1,\n0,0,1"));
        for (const char *kind : {"isometric", "staggered", "hexagonal", "oblique"})
            row(QByteArray("2: The map is ") + kind, QByteArray(good).replace("orthogonal", kind));
        row("2: The map has no orientation", QByteArray(good).replace("orientation", "o"));
        row("2: The map has no \"tilewidth\"", QByteArray(good).replace("tilewidth", "w"));
        row("1: The file is empty", "");
        row("5: The XML is broken", good.left(good.indexOf("</data")));
        row("5: A comma is missing", tmx(csv("1,0,1\n0,0,1")));
        row("5: There are fewer cells", tmx(csv("1,0,1,\n0,0")));
        row("5: There are more cells", tmx(csv("1,0,1,\n0,0,1,")));
        row("6: A cell must be", tmx(csv("1,0,1,\n\n0,4294967296,1")));
        row("4: The cells are not valid base64", tmx(layer("encoding='base64'", "!!")));
        row("4: \"lzma\" is not", tmx(layer("encoding='base64' compression='lzma'", "")));
        const QByteArray zlib = "encoding='base64' compression='zlib'";
        row("4: The compressed cells are damaged: unknown compression",
            tmx(layer(zlib, qCompress(QByteArray(24, 0)).toBase64())));
        row("4: The compressed cells are damaged: they end",
            tmx(layer(zlib, qCompress(QByteArray(24, 0)).mid(4).chopped(3).toBase64())));
        row("4: There are more cells", tmx(layer(zlib, zlibOf(QByteArray(1 << 20, 0)))));
        row("4: \"x\" must be a number", tmx("<objectgroup><object x='0,5'/></objectgroup>"));
        row("5: A cell must be", tmj("\"data\": [1, 0, 1,\n-1, 0, 1]"));
        row("4: The JSON is broken: : is expected", tmj("\"data\" [1]"));
        row("2: The size is 4097 x 1", tmx("<broken", "width='4097' height='1'"));
        row("4: The size is 5001 x 1",
            tmx(csv("<chunk x='0' y='0' width='1' height='1'>1</chunk>"
                    "<chunk x='5000' y='0' width='1' height='1'>1</chunk>"),
                "infinite='1'"));
        row("4: The layers are too large",
            tmx(layer(zlib, "").repeated(5), "width='4096' height='4096'"));
        row("4: It is nested too deeply: the limit is 64", tmx(QByteArray("<group>").repeated(65)));
        row("4: It is nested too deeply", tmj("\"a\": " + QByteArray(100000, '[')));
        row("1: It declares XML entities", "<!DOCTYPE map [<!ENTITY a 'b'>]><map />");
        row("5: The property snakeSpeed cannot be \"fast\"",
            tmx("<properties><property name='tilewright.game' value='snakepp'/>\n"
                "<property name='snakeSpeed' value='fast'/></properties>"));
    }

    void aBrokenMapSaysWhereAndWhy()
    {
        QFETCH(QByteArray, map);
        QFETCH(QString, error);
        const QString failure = failureOf(open(map));
        QVERIFY2(failure.startsWith("failed: maps/m.tmx:" + error), qPrintable(failure));
    }

    void aBrokenTilesetIsNamed()
    {
        const QString failure = failureOf(open(tmx("<tileset firstgid='5' source='s.tsx'/>"),
                                               {{"maps/s.tsx", Blob("<tileset>\n<tile")}}));
        QVERIFY2(failure.startsWith("failed: maps/s.tsx:2: The XML"), qPrintable(failure));
    }

    void anOversizedFileIsNotRead()
    {
        for (const auto &[start, limit] :
             {std::pair("<map ", limits::fileBytes), std::pair("{\"layers\":", limits::tmjBytes)}) {
            qint64 longest = 0;
            const Blob huge([most = qint64{limit + 1}] { return most; },
                            [&, text = start](qint64, qint64 length) {
                                longest = std::max(longest, length);
                                return QByteArray(text);
                            });
            QVERIFY(
                failureOf(readBank(MemorySource(FileSet{{"m", huge}}), "m")).contains("too large"));
            QVERIFY(longest < limits::megabyte);
        }
    }
};

TILEWRIGHT_TEST(TiledMapsTest)

} // namespace tw::test

#include "maps_test.moc"

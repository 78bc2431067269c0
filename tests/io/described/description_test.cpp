#include "io/disk/disksource.h"
#include "io/formats/described/descriptiontext.h"
#include "io/image/picture.h"
#include "model/schema/figure.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace tw::test {

namespace {

using namespace described;

Result<const DescribedGame *> gameFrom(const QByteArray &text, Tree others = {})
{
    others["tilewright.toml"] = text;
    const auto games = loadGames(MemorySource(filesFrom(others)), {});
    return games ? Result<const DescribedGame *>(games->front()) : games.error();
}

void collectSchemaKeys(const QJsonValue &node, QStringList &keys)
{
    const QJsonObject object = node.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry.key() != "properties") {
            collectSchemaKeys(*entry, keys);
            continue;
        }
        for (const QJsonObject named = entry->toObject(); const QString &key : named.keys()) {
            keys.append(key);
            collectSchemaKeys(named[key], keys);
        }
    }
    for (const QJsonArray list = node.toArray(); const QJsonValue item : list)
        collectSchemaKeys(item, keys);
}

} // namespace

class DescriptionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void versionOneOpens()
    {
        const auto games = loadGames(DiskSource(), projectPath("tests/data/described/version1"));
        REQUIRE(games);
        const GridSpec &grid = games->front()->grid();
        QCOMPARE(games->front()->name(), "Deep Mine");
        QCOMPARE(grid.tileOf(Cell{0xffffff})->role, Role::Solid);
        QCOMPARE(grid.tileOf(Cell{0xffffff})->look.picture->chief().part,
                 (Rect{{16, 16}, {16, 16}}));
        QCOMPARE(grid.tileOf(Cell{0x00ff00})->id, "miner");
        QCOMPARE(games->front()->describe(Cell{0x07ff00}, GridIndex::Main), "Sign, Text 7");
        QCOMPARE(grid.tileOf(grid.blank)->role, Role::Floor);
        QVERIFY(!grid.tileOf(Cell{0x123456}));
    }

    void aLetterWithAnAccentInAKeyIsAPlainMistake()
    {
        for (const QByteArray line : {"é = 1\n", "name é = 1\n", "name = 1、\n"})
            QCOMPARE(openAmong({{"tilewright.toml", line + caveDescription}}).error().line, 1);
    }

    void aMistakeHasItsLineAndAdvice_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *from, const char *to, int line, const char *words) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << line << words;
        };
        row("role = \"solid\"", "rol = \"solid\"", 5, "Did you mean \"role\"?");
        row("role = \"solid\"", "color = \"ffffff\"", 5, "Did you mean \"colour\"?");
        row("\"solid\"", "\"soild\"", 5, "Did you mean \"solid\"?");
        row("\"gem\"]", "\"gems\"]", 10, "Did you mean \"gem\"?");
        row("cells =", "name = \"x\"\ncells =", 13, "does not belong in this table");
        row("value = \"#\"", "value = \"##\"", 5, "is not a value");
        row("value = \"#\"", "value = \"_\"", 5, "\"floor\" has this value already");
        row("\"rock\"", "\"floor\"", 5, "Another tile has the id");
        row("\"cave\"", "\"snakepp\"", 2, "uses the id");
        row("\"cave\"", "cave", 2, "The TOML is broken");
        row("format = 1", "format = 2", 1, "A newer one");
        row("count = 1 }", "count = \"1\" }", 6, "whole number");
        row("maps/*.txt", "../*.txt", 14, "not inside");
        row("maps/*.txt", "C:/*.txt", 14, "not inside");
        row("role = \"pickup\"", "picture = \"/etc/gem.png\"", 8, "not inside");
        row("cells =", "header = [\"{widht}\"]\ncells =", 13, "Did you mean \"width\"?");
        row("cells = \"characters\"", "# nothing", 12, "\"cells\" is missing");
    }

    void aMistakeHasItsLineAndAdvice()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, words);
        const auto game = gameFrom(QByteArray(caveDescription).replace(from, to));
        QVERIFY(!game);
        QCOMPARE(game.error().file, "tilewright.toml");
        QTEST(game.error().line.value_or(0), "line");
        QVERIFY2(game.error().cause.contains(words), qPrintable(game.error().cause));
    }

    void limitsAreKept()
    {
        QVERIFY(failureOf(gameFrom(caveDescription + QByteArray(1 << 20, '#'))).contains("limit"));
        QVERIFY(
            failureOf(gameFrom(QByteArray("a.").repeated(100000) + "a = 1")).contains("nested"));
        QByteArray tiles;
        for (int i = 0; i < 20; ++i)
            tiles += QString("{ id = \"t%1\", value = \"%2..%3\" },")
                         .arg(i)
                         .arg(i * 256)
                         .arg(i * 256 + 255)
                         .toUtf8();
        QVERIFY(
            failureOf(
                gameFrom("id = \"x\"\nfiles = { cells = \"numbers\", levels = \"*\" }\ntiles = ["
                         + tiles + "]"))
                .contains("too many tiles"));
    }

    void itReadsAsWindowsSavesIt()
    {
        const QByteArray crlf =
            QByteArray(caveDescription).replace("\n", "\r\n").replace("maps/", "maps\\\\");
        for (const QByteArray &bytes :
             {QByteArray("\xef\xbb\xbf" + crlf),
              QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                             .encode(QString(crlf)))})
            REQUIRE(openAmong({{"tilewright.toml", bytes}, {"maps/a.txt", caveLevel}}));
    }

    void aMissingPictureStopsNothing()
    {
        const auto opened = openAmong(
            {{"tilewright.toml",
              QByteArray(caveDescription).replace("role = \"pickup\"", "picture = \"gem.png\"")},
             {"maps/a.txt", caveLevel}});
        REQUIRE(opened);
        QCOMPARE(opened->loaded.problems.at(0).line, 8);
        QCOMPARE(opened->loaded.problems.at(0).file, "../tilewright.toml");
    }

    void aLinkDoesNotLeadOutside()
    {
        const QTemporaryDir top;
        putFile(top.filePath("private.png"), *writePng(Grid({2, 2})));
        putFile(top.filePath("game/tilewright.toml"),
                QByteArray(caveDescription).replace("role = \"pickup\"", "picture = \"gem.png\""));
        NEEDS_LINK(top.filePath("private.png"), top.filePath("game/gem.png"));
        const auto games = loadGames(DiskSource(), top.filePath("game"));
        REQUIRE(games);
        QCOMPARE(games->front()->description().files.size(), 1U);
        QVERIFY(games->front()->description().warnings.at(0).message.contains("leads out"));
    }

    void equalDescriptionsAreOneGame()
    {
        QCOMPARE(*gameFrom(caveDescription), *gameFrom(caveDescription));
        QVERIFY(*gameFrom(caveDescription) != *gameFrom(caveDescription + "# more"));
        QCOMPARE(*unpackGame(packGame(**gameFrom(caveDescription))), *gameFrom(caveDescription));
    }

    void oneFileDescribesSeveralGames()
    {
        const QByteArray text = "format = 1\n"
                                "[[games]]\n"
                                "id = \"a\"\n"
                                "files = { cells = \"characters\", levels = \"a/*.txt\" }\n"
                                "tiles = [{ id = \"x\", value = \"x\" }]\n"
                                "[[games]]\n"
                                "id = \"b\"\n"
                                "files = { cells = \"numbers\", levels = \"b/*.txt\" }\n"
                                "tiles = [{ id = \"x\", value = \"0..\" }]\n";
        const Tree tree{{"tilewright.toml", text}, {"a/1.txt", "xx\nxx"}, {"b/1.txt", "1 2\n3 4"}};
        QCOMPARE(openAmong(tree, "a")->format->info().id, "a");
        QCOMPARE(openAmong(tree, "b/1.txt")->format->info().id, "b");
        QVERIFY(failureOf(openAmong(tree)).contains("#a, #b"));
    }

    void aChangeLeavesTheRestOfTheText()
    {
        const QString inlined =
            "# é😀\ntiles = [{ id = \"😀\", a = 1 }, { b = 2, id = \"y\" }] # end\n";
        const TablePath first{QString("tiles"), 0};
        QCOMPARE(withKey(inlined, first, "a", "22"), QString(inlined).replace("a = 1", "a = 22"));
        QCOMPARE(withKey(inlined, first, "a", {}), QString(inlined).remove(", a = 1"));
        QCOMPARE(withKey(inlined, {QString("tiles"), 1}, "b", {}),
                 QString(inlined).remove("b = 2,"));
        QCOMPARE(withKey(inlined, first, "c", tomlText("\"\\")),
                 QString(inlined).replace("a = 1", "a = 1, c = \"\\\"\\\\\""));
        const QString long_ = "x = 1\r\n[[tiles]]\r\nid = \"a\" # note\r\nk = 1\r\n\r\n[files]\r\n";
        QCOMPARE(withKey(long_, first, "k", {}), QString(long_).remove("k = 1\r\n"));
        QCOMPARE(withKey(long_, first, "n", "2"),
                 QString(long_).replace("k = 1", "k = 1\r\nn = 2"));
        QCOMPARE(withKey(long_, {}, "y", "2"), QString(long_).replace("x = 1", "x = 1\r\ny = 2"));
        QCOMPARE(withKey(long_, {QString("files")}, "y", "2"), long_ + "y = 2\r\n");
        QCOMPARE(withTableAdded(long_, {QString("tiles")}, {{"id", "\"b\""}}),
                 QString(long_).replace("k = 1", "k = 1\r\n\r\n[[tiles]]\r\nid = \"b\""));
        QCOMPARE(withKey(withTable(long_, {}, "checks"), {QString("checks")}, "y", "2"),
                 long_ + "\r\n[checks]\r\ny = 2\r\n");
    }

    void aKeyThatIsOfferedAsACommentTakesItsPlace()
    {
        const TablePath checks{QString("checks")};
        const QString elsewhere = "[files]\r\n# y = 2\r\n[checks]\r\n";
        QCOMPARE(withKey(elsewhere + "# y = 2\r\n# z = 3\r\n", checks, "y", "2"),
                 elsewhere + "y = 2\r\n# z = 3\r\n");
        QCOMPARE(withKey(elsewhere + "# y = 22\r\n", checks, "y", "2"),
                 elsewhere + "y = 2\r\n# y = 22\r\n");
    }

    void theSchemaAndTheManualHaveEveryKey()
    {
        QStringList keys;
        collectSchemaKeys(
            QJsonDocument::fromJson(bytesOf(projectPath("resources/schema/tilewright.schema.json")))
                .object(),
            keys);
        keys.sort();
        keys.removeDuplicates();
        QCOMPARE(keys, descriptionKeys());
        const QString manual =
            bytesOf(projectPath("docs/descriptions.md")) + bytesOf(projectPath("docs/drawing.md"))
            + bytesOf(projectPath("docs/entities.md")) + bytesOf(projectPath("docs/places.md"))
            + bytesOf(projectPath("docs/terrains.md"));
        for (const QString &word : keys + QStringList(tileIconNames.begin(), tileIconNames.end()))
            QVERIFY2(manual.contains(QRegularExpression("[`\\[{ ]" + word + "[`\\] ]")),
                     qPrintable(word));
    }
};

TILEWRIGHT_TEST(DescriptionTest)

} // namespace tw::test

#include "io/games/games.h"

#include "description_test.moc"

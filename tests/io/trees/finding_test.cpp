#include "io/image/picture.h"
#include "tests/io/trees/trees.h"

#include <QRandomGenerator>

namespace tw::test {

/// What `describe` makes of each shape, and of whole projects.
class FindingTest : public QObject
{
    Q_OBJECT

    static inline const QStringList room{"########", "#P.....#", "#..##..#", "#.....E#",
                                         "########"};
    static inline const QStringList digits{"1,1,1,1,1,1", "1,0,0,0,2,1", "1,0,1,0,0,1",
                                           "1,1,1,1,1,1"};

    static QByteArray each(const QStringList &rows, const QString &form, const QString &gap = {})
    {
        QStringList texts;
        for (const QString &row : rows)
            texts.append(
                QString(form).replace("%", row).replace("@", QString::number(texts.size() + 1)));
        return texts.join(gap).toUtf8();
    }

    static QByteArray plainRoom() { return each(room, "%\n"); }

private Q_SLOTS:
    void readsEachShape_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("values");
        const auto row = [](const char *name, const QByteArray &text, const QString &values) {
            QTest::newRow(name) << name << text << values;
        };
        const QString letters = room.join(u'/');
        const QString numbers = digits.join(u'/').replace(u',', u' ');
        const QByteArray strings = each(room, "\"%\"", ",\n  ");
        const QByteArray nested = each(digits, "[%]", ",");
        const QByteArray flat = each(digits, "%", ",");
        row("list.py",
            "import os\nNAMES = ['north wall', 'south wall', 'east door']\nLEVEL = [\n  " + strings
                + "]\nrun(LEVEL)\n",
            letters);
        row("many.py",
            "A = [" + strings + "]\n# B = [" + each(room, "'%'", ",") + "]\nC = [" + strings
                + "]\n",
            letters + " + " + letters);
        row("indented.py",
            "def f():\n    plan = \"\"\"\n" + each(room, "    %\n") + "    \"\"\".strip()\n",
            letters);
        row("joined.js",
            "var data = [" + each(room, "\"%\"", " +\n") + ",\n" + each(room, "\"%\"", " +\n")
                + "];",
            letters + " + " + letters);
        row("page.html", "<html><p>It's a game<script>let map = [" + nested + "];</script></html>",
            numbers);
        row("flat.c", "#define MAP_W 6\nconst char map[] = {" + flat + "};", numbers);
        row("Nested.java",
            "class A { int[][] board = new int[][] {" + each(digits, "{%}", ",\n") + "}; }",
            numbers);
        row("table.lua", "return { name = 'a', rows = {" + strings + "} }", letters);
        row("room.xml", "<room><name>a</name>" + each(room, "<line>%</line>") + "</room>", letters);
        row("script.xml", "<a><![CDATA[\nwo(ti, ' ', {" + strings + "})\n]]></a>", letters);
        row("keys.ini", "[level]\n" + each(room, "row@=%\n"), letters);
        row("list.yaml", "rows:\n" + each(room, "- %\n"), letters);
        row("block.yaml", "map: |\n" + each(room, "  %\n"), letters);
        row("wrapped.json", "{\"w\": 6, \"data\": [" + QByteArray(flat).insert(18, '\n') + "]}",
            numbers);
        row("layers.json", "{\"ground\": [" + nested + "], \"items\": [" + nested + "]}",
            numbers + " & " + numbers);
        row("named.json",
            "{\"lake\": {\"map\": [" + nested + "]}, \"cave\": {\"map\": [" + nested + "]}}",
            numbers + " + " + numbers);
        row("words.json",
            "["
                + each(digits, "[\"%\"]", ",")
                      .replace(",0", "\",\"o")
                      .replace(",1", "\",\"w2")
                      .replace(",2", "\",\"P")
                + "]",
            "1 w2 w2 w2 w2 w2/1 o o o P w2/1 o w2 o o w2/1 w2 w2 w2 w2 w2");
        row("words.txt", each(digits, "%\n").replace("2", "17-3"),
            QString(numbers).replace("2", "17-3"));
        QStringList tall(9, digits[2]);
        tall[3] = digits[1];
        tall = QStringList{digits[0]} + tall + QStringList{digits[0]};
        row("line.txt", each(tall, "%", ",").replace("2", "2-1") + ";music=2",
            tall.join(u'/').replace(u',', u' ').replace("2", "2-1"));
        row("cart.p8",
            "__lua__\nx=1\n__map__\n" + each(digits, "0%\n").replace(",", "0").replace("02", "0c")
                + "__sfx__\n",
            QString(numbers).replace("2", "12"));
        row("things.stl",
            "(level (width 6) (tiles " + each(digits, "%", "\n").replace(',', ' ')
                + ") (bat (x 32) (y 64) (speed 2)) (owl (x 128) (y 32)))",
            numbers + " & bat@1,2 & owl@4,1");
        row("function.js",
            "function reset() { position = {x: 16, y: 24}; }\nvar MAP = [" + nested
                + "];\nvar PATHS = [[{move: [1, 2]}]];",
            numbers);
        row("level1.lua",
            "return { bricks = {" + each(digits, "{%}", ",") + "}, bonuses = {"
                + each(digits, "{%}", ",") + "} }",
            numbers + " & " + numbers);
        row("columns.xml",
            "<board>" + each(digits, "<col><c>%</c></col>").replace(",", "</c><c>") + "</board>",
            "1111/1001/1011/1001/1201/1111");
        row("zones.json", "{\"hero\": [1, 2], \"size\": [2, 2], \"map\": [" + nested + "]}",
            numbers + " & hero@1,2");
        row("places.json",
            R"({"width": 4, "height": 3, "start": [1, 1], "blocks": [[0, 2], [1, 2], [2, 2], [3, 2]]})",
            "   /   /blocks blocks blocks blocks & start@1,1");
    }

    void readsEachShape()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        const TreeGame game({{name, text}});
        QTEST(game.reading(), "values");
        QCOMPARE(game.savedAfter([](Level &) {}), text);
    }

    void everyStatedSizeFollowsAResize()
    {
        const QByteArray layer =
            "{\"x\":0,\"y\":0,\"width\":6,\"data\":[" + each(digits, "%", ",") + "]}";
        const TreeGame game(
            {{"map.json", "{\"layers\":[" + layer + ',' + layer + "],\"width\":6}"}});
        QCOMPARE(game.savedAfter(insertingColumn(1)).count("\"width\":7"), 3);
    }

    void bothCornersOfARectangleMove()
    {
        const TreeGame game({{"map.json", "{\"zones\":[[4,5,5,6]],\"map\":["
                                              + each(digits + digits, "[%]", ",") + "]}"}});
        QVERIFY(game.savedAfter(insertingRow(1)).startsWith("{\"zones\":[[4,6,5,7]],"));
    }

    void thingsAreFoundInTheirOwnUnits_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, const QByteArray &text, const QString &said) {
            QTest::newRow(name) << name << text << said;
        };
        row("one.lua",
            "return {map = {" + each(digits, "{%}", ",") + "}, boxes = {{x=2, y=2}, {x=5, y=3}}}",
            "boxes@1,1 & boxes@4,2");
        row("goal.lua",
            "return {spawnX = 0, spawnY = 64, bats = {{x=32, y=64}, {x=96, y=32}, {x=160, y=0}}, "
            "goal = {x=320, y=64}}",
            "spawn@0,2 & goal@10,2");
        row("buttons.js",
            "levels = [{boxes: [[1, 2], [3, 1], [5, 4]], buttons: [[6, 5]]}, {boxes: [[2, 2]], "
            "buttons: [[7, 0]]}]",
            "buttons@7,0");
        row("mixed.json",
            R"({"tileSize": 16, "gems": [[8, 3], [19, 2], [5, 3]], "owls": [{"x": 352, "y": 192}]})",
            "/     gems   gems");
        row("middles.xml",
            "<l tilesize='16'><wall x='64' y='88' width='128' height='16'/><wall x='8' y='48' "
            "width='16' height='64'/><wall x='48' y='8' width='96' height='16'/></l>",
            "wall@0,5 & wall@0,1 & wall@0,0");
        row("call.js",
            "levels = [{bats: [[1, 2, 7], [3, pick(1, 2), 7], [5, 4, 7]]}, {bats: [[2, 9, 7]]}]",
            "bats@2,9");
        row("keys.js",
            "levels = [{map: [" + each(digits, "[%]", ",")
                + "], goods: {'1,3': 1, '4,3': 1}}, {map: [" + each(digits, "[%]", ",") + "]}]",
            "1 1 1 1 1 1 + ");
        row("ranges.json", R"({"ground": [[0, 69, 13, 2], [71, 15, 13, 2], [89, 64, 12, 3]]})",
            "unsure which numbers");
        row("steps.json",
            R"({"ground": [[1, 21, 3, 2], [4, 23, 5, 4], [9, 27, 7, 6], [16, 33, 9, 8], [25, 41, 2, 3]]})",
            "ground@4,23");
        row("stretches.js", "ground = [[0, 69], [71, 86], [89, 153]]", "unsure which numbers");
        row("spare.json", R"({"zones": [[1, 9, 0, 3, 4], [7, 2, 5, 0, 1], [3, 3, 8, 2, 9]]})",
            "unsure which numbers");
        const auto onGrid = [](const QByteArray &things) -> QByteArray {
            return '{' + things + ", \"map\": [" + each(digits + digits, "[%]", ",") + "]}";
        };
        row("strengths.json", onGrid(R"("bats": [[4, 1, 1, 2], [2, 5, 3, 1]])"),
            "unsure which numbers");
        row("either.json", onGrid(R"("zones": [[1, 2, 3, 1], [2, 1, 2, 2]])"),
            "unsure which numbers");
        row("outside.json", onGrid(R"("zones": [[4, 1, 100, 2], [2, 5, 30, 1]])"),
            "unsure which numbers");
        row("only.json", onGrid(R"("zones": [[4, 6, 2, 1], [1, 3, 2, 2]])"),
            "zones@4,6 & zones@1,3");
        row("nested.json", onGrid(R"("rects": {"ice": [[4, 6, 2, 1], [1, 3, 2, 2]]})"), "ice@4,6");
        row("patches.json", onGrid(R"("pools": [[1, 1, 3, 1], [3, 6, 2, 1]])"),
            "pools@1,1 & pools@3,6");
        row("loose.json",
            R"([{"x": 400, "y": 300, "w": 200, "h": 30}, {"x": 130, "y": 210, "w": 90, "h": 20}, {"x": 705, "y": 95, "w": 50, "h": 40}])",
            "corner or its centre");
    }

    void thingsAreFoundInTheirOwnUnits()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, said);
        const QString reading = TreeGame({{name, text}}).reading();
        QVERIFY2(reading.contains(said), qPrintable(reading));
    }

    void aLoneThingCanFollowAListOfOthers()
    {
        const QByteArray text =
            R"({"coins": [{"x": 1, "y": 2}, {"x": 3, "y": 4}, {"x": 7, "y": 4}], "player": {"x": 5, "y": 0}})";
        QCOMPARE(TreeGame({{"level.json", text}}).savedAfter(insertingRow(3)),
                 QByteArray(text).replace('4', '5'));
    }

    void attributesNeverEndUpOnOtherCells()
    {
        const TreeGame game({{"map.xml", "<map>"
                                             + each(digits, "<row><c>%</c></row>")
                                                   .replace(",", "</c><c>")
                                                   .replace("<c>2", "<c hue='red'>2")
                                             + "</map>"}});
        QVERIFY(game.savedAfter(insertingColumn(4)).contains("not resized"));
    }

    void theIconsOfAMenuAreNoLevels()
    {
        Tree files{{"maps/a.txt", plainRoom()}};
        for (int i = 1; i < 30; ++i)
            files[QString("menu/levels/%1.png").arg(i)] = *writePng(Grid({9, 9}));
        QCOMPARE(TreeGame(files).reading(), room.join(u'/'));
    }

    void aFolderOfArtIsAskedAbout()
    {
        const auto picture = [](Size size, std::uint32_t ground, int dots) {
            Grid pixels(size, Cell{ground});
            for (int x = 0; x < dots; ++x)
                pixels.set({x + 1, 2}, Cell{0xff0000U});
            return *writePng(pixels);
        };
        const QByteArray level = picture({16, 16}, 0, 1);
        const QByteArray sprite = picture({13, 21}, 0xff000000U, 1);
        for (const Tree &art : {Tree{{"a.png", sprite}, {"b.png", sprite}},
                                Tree{{"grass.png", picture({16, 16}, 0x00aa00U, 4)}},
                                Tree{{"player_idle.png", level}, {"tiles.png", level}}}) {
            QVERIFY2(TreeGame(art).reading().contains("look like art"),
                     qPrintable(art.begin()->first));
            QVERIFY(TreeGame(art, {.pick = 0}).opened);
            QVERIFY(TreeGame(art, {.coding = CellCoding::Pixel}).opened);
        }
        QVERIFY(TreeGame({{"lake.png", level}, {"cave.png", level}}).opened);
        QVERIFY(TreeGame({{"level1.png", sprite}}).opened);
    }

    void placesThatAreNotUnderstoodAreNeverLeftBehind()
    {
        const QByteArray map = "\"map\": [" + each(digits, "[%]", ",") + "]}";
        const TreeGame game({{"level.json", R"({"sky": {"x": [0, 6], "y": [0, 2]}, )" + map}});
        for (const LevelEdit &edit : {insertingRow(0), insertingColumn(2), deletingRow(1)})
            QVERIFY(game.savedAfter(edit).contains("would leave the places in \"sky\" behind"));
        QCOMPARE(game.savedAfter([](Level &level) {
                         level = reframed(level, {{}, {7, 5}}, Cell{0});
                         level.grid().set({1, 1}, Cell{2});
                     })
                     .count("[1,2,0,0,2,1,0]"),
                 1);

        const TreeGame tinted(
            {{"level.json", R"({"colour": [9, 0, 6], "rules": {"lives": 3}, )" + map}});
        QVERIFY(tinted.savedAfter(insertingColumn(2)).startsWith("{\"colour\""));

        const TreeGame bare(
            {{"level.json", R"({"width": 9, "height": 9, "sky": {"x": [0, 6], "y": [0, 2]},
            "bats": [{"x": 1, "y": 2, "hp": 1}, {"x": 3, "y": 4, "hp": 2}, {"x": 7, "y": 5, "hp": 3}]})"}});
        QVERIFY(bare.savedAfter(insertingColumn(5)).contains("behind"));
        QVERIFY(bare.savedAfter(insertingColumn(8)).startsWith("{\"width\": 10"));
    }

    void aFileOfThingsBesideEachLevelIsPartOfIt()
    {
        const QByteArray things =
            R"([{"type": "bat", "x": 1, "y": 2}, {"type": "bat", "x": 3, "y": 1}, {"type": "owl", "x": 6, "y": 3}])";
        const TreeGame game({{"level1.txt", plainRoom()},
                             {"level1.json", things},
                             {"level2.txt", plainRoom()},
                             {"level2.json", things}});
        QCOMPARE(game.reading().count("bat@1,2 & bat@3,1 & owl@6,3"), 2);
    }

    void linesWhoseGroundIsAtTheirEndsAreColumns()
    {
        const TreeGame game(
            {{"level1.txt", QByteArray("0 0 0 1\n").repeated(6) + "0 2 1 1\n0 0 0 1\n"}});
        QVERIFY(game.reading().endsWith("/0 0 0 0 0 0 1 0/1 1 1 1 1 1 1 1"));
    }

    void artCopiesAndFixturesAreLeftOutByName()
    {
        const QByteArray other = plainRoom().replace('E', '.');
        const TreeGame game({{".gitignore", "*.tmp\n/generated/\n"},
                             {"generated/maps/a.txt", other},
                             {"tests/mazes/a.txt", other},
                             {"web/maps/a.txt", plainRoom()},
                             {"maps/a.txt", plainRoom()},
                             {"maps/b.tmp", other},
                             {"maps/notes.txt", "Make it harder.\n"},
                             {"font.h", "char glyphs[][8] = {" + each(room, "\"%\"", ",") + "};"},
                             {"title.png", *writePng(Grid({8, 8}))}});
        QCOMPARE(game.reading(), room.join(u'/'));
        for (const char *name :
             {"generated/", "tests/", "web/maps/a.txt", "maps/b.tmp", "maps/notes.txt", "font.h"})
            QVERIFY2(game.notes.contains(name), qPrintable(game.notes));
    }

    void rivalsAreListedAndOneCanBePicked()
    {
        const Tree files{
            {"cats/level1.txt", plainRoom()},
            {"dogs/maps.json", "[" + each(digits + digits + digits, "[%]", ",") + "]"}};
        const QString said = TreeGame(files).reading();
        QVERIFY2(said.contains("unsure") && said.contains("\n  1. ") && said.contains("\n  2. ")
                     && said.contains("--pick"),
                 qPrintable(said));
        QVERIFY(TreeGame(files, {.pick = 0}).reading() != TreeGame(files, {.pick = 1}).reading());
        QVERIFY(TreeGame(files, {.pick = 1}).opened && !TreeGame(files, {.pick = 2}).opened);
    }

    void packedLevelsAreNotMistakenForATable()
    {
        QByteArray noise(300, 0);
        std::ranges::generate(noise, [dice = QRandomGenerator(1)]() mutable {
            return static_cast<char>(dice.bounded(9));
        });
        const TreeGame game({{"levels/1.dat", noise},
                             {"levels/2.dat", noise},
                             {"src/a.js", "t = [" + each(digits, "[%]", ",") + "];"}});
        QVERIFY2(game.reading().contains("Packed Levels"), qPrintable(game.reading()));
    }

    void anExampleSettlesWhichTextIsMeant()
    {
        const QByteArray code = "MAP = [" + each(digits, "[%]", ",") + "]\nx = ['abc', 'def']\n";
        const described::DraftOptions::Example example{QDir::rootPath() + "game/a.py",
                                                       {code.indexOf("'abc'"), code.size() - 2}};
        QCOMPARE(TreeGame({{"a.py", code}}, {.example = example}).reading(), "abc/def");
    }
};

TILEWRIGHT_TEST(FindingTest)

} // namespace tw::test

#include "finding_test.moc"

#include "model/schema/words.h"
#include "tests/io/textform/fixture.h"

namespace tw::test::textform {

class RowsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anEditKeepsTheFilesForm_data()
    {
        QTest::addColumn<QByteArray>("description");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QByteArray>("saved");
        QByteArray description = numbers;
        QByteArray text;
        const auto row = [&](const char *steps, const char *saved) {
            QTest::newRow((text.toPercentEncoding(",[]{} #.=") + ' ' + steps).constData())
                << description << text << steps << QByteArray(saved);
        };
        text = "[\n  [2,3],\n  [4,5],\n  [6,7]\n]\n";
        row("+r0", "[\n  [1,1],\n  [2,3],\n  [4,5],\n  [6,7]\n]\n");
        row("+r2", "[\n  [2,3],\n  [4,5],\n  [1,1],\n  [6,7]\n]\n");
        row("+r3", "[\n  [2,3],\n  [4,5],\n  [6,7],\n  [1,1]\n]\n");
        row("-r0", "[\n  [4,5],\n  [6,7]\n]\n");
        row("-r2", "[\n  [2,3],\n  [4,5]\n]\n");
        row("-r2 -r0", "[\n  [4,5]\n]\n");
        row("+c0", "[\n  [1,2,3],\n  [1,4,5],\n  [1,6,7]\n]\n");
        row("+c2 +r3 -c0", "[\n  [3,1],\n  [5,1],\n  [7,1],\n  [1,1]\n]\n");
        text = "m = [[2, 3],\r\n     [4, 5]]";
        row("+r0", "m = [[1, 1],\r\n     [2, 3],\r\n     [4, 5]]");
        row("+r2", "m = [[2, 3],\r\n     [4, 5],\r\n     [1, 1]]");
        text = "[\n [\n  2,\n  3\n ],\n [\n  4,\n  5\n ]\n]";
        row("+r2 +c2 -r0", "[\n [\n  4,\n  5,\n  1\n ],\n [\n  1,\n  1,\n  1\n ]\n]");
        text = "[\n [\n  2, 3,\n  4\n ],\n [\n  5, 6,\n  7\n ]\n]";
        row("s2,1=8 -c0", "[\n [\n  3,\n  4\n ],\n [\n  6,\n  8\n ]\n]");
        text = "[[2, 3]]\n";
        row("+r1", "[[2, 3],\n [1, 1]]\n");
        text = "[[2,3],[4,5]]";
        row("+r2 s0,0=9", "[[9,3],[4,5],[1,1]]");
        row("-r0", "[[4,5]]");
        text =
            "int map[2][3] = {\n\t{2, 3, 4}, // top\n\t// {9, 9, 9},\n\t{5, 6, 7} /* low */\n};\n";
        row("+r2",
            "int map[3][3] = {\n\t{2, 3, 4}, // top\n\t// {9, 9, 9},\n\t{5, 6, 7}, /* low */\n"
            "\t{1, 1, 1}\n};\n");
        row("-c1 -r0", "int map[1][2] = {\n\t// {9, 9, 9},\n\t{5, 7} /* low */\n};\n");
        text = "return {\n  {2,3}, -- one\n  {4,5}, -- two\n}\n";
        row("+r1", "return {\n  {2,3}, -- one\n  {1,1},\n  {4,5}, -- two\n}\n");
        text =
            "{\n\"width\": 3,\n\"tilewidth\": 3,\n\"data\": [\n2,3,4,\n5,6,7\n],\n\"height\": 2\n}";
        row("+r2 -c0", "{\n\"width\": 2,\n\"tilewidth\": 3,\n\"data\": "
                       "[\n3,4,\n6,7,\n1,1\n],\n\"height\": 3\n}");
        text = "\"2\",\"3\"\n\"4\",\"5\"\n";
        row("+c1", "\"2\",\"1\",\"3\"\n\"4\",\"1\",\"5\"\n");
        text = "2,+3,4\n5,6,key\n";
        row("+c0 +r0", "1,1,1,1\n1,2,+3,4\n1,5,6,key\n");

        text = "11 11 11\n11  0  0\n";
        row("s1,1=33 s0,0=5", " 5 11 11\n11 33  0\n");
        row("s1,1=100", "11  11 11\n11 100  0\n");
        row("+c0 +r2", " 1 11 11 11\n 1 11  0  0\n 1  1  1  1\n");
        text = "[\n  [11,  2],\n  [ 3, 44]\n]";
        row("s0,1=10 s1,1=4", "[\n  [11,  2],\n  [10,  4]\n]");
        text = "11, 2,  3\n4,  55, 6\n";
        row("s0,0=7 s1,0=20", "7,  20, 3\n4,  55, 6\n");
        text = "1 2 3\n4 5 6\n";
        row("s1,0=20", "1 20 3\n4 5 6\n");

        text = "1,00;1,00\n1,00;2,00\n";
        row("s0,1=12 +c2", "1,00;1,00;1,00\n12,00;2,00;1,00\n");
        text = "0,-2147483646\n3,4\n";
        row("+c0 s2,1=2147483651", "1,0,-2147483646\n1,3,-2147483645\n");

        text = "21,21\n03,21\n";
        row("s0,0=8 s1,1=0", "08,21\n03,00\n");
        row("+r0 +c2", "01,01,01\n21,21,01\n03,21,01\n");
        text = "100 100\n-01 012\n";
        row("s0,0=8 s1,0=-2", "008 -02\n-01 012\n");
        text = "21.0,21.0\n03.0,21.0\n";
        row("s0,0=8", "08.0,21.0\n03.0,21.0\n");
        text = "07,1\n2,3\n";
        row("s1,1=8", "07,1\n2,8\n");
        text = "m = [[21,21],\n [03,21]]\n";
        row("s0,0=8 s1,0=7", "m = [[8,07],\n [03,21]]\n");
        text = "m = [[21,21],\n [00,21]]\n";
        row("s0,0=7 s1,0=0", "m = [[7,00],\n [00,21]]\n");

        description = numbers + "digits = 2\n";
        text = "21,22\n23,24\n";
        row("s0,0=8 +r2", "08,22\n23,24\n01,01\n");
        text = "1,1\n0,1\n";
        row("s0,0=8", "8,1\n0,1\n");

        description = letters;
        text = "LEVEL = ['#.#',\n         '#P#']  # the end\n";
        row("+r2", "LEVEL = ['#.#',\n         '#P#',  # the end\n         '###']\n");
        row("+r0", "LEVEL = ['###',\n         '#.#',\n         '#P#']  # the end\n");
        text = "{\n \"name\": \"Map\",\n \"rows\": [\n  \"#.#\",\n  \"#P#\"\n ]\n}\n";
        row("-r1 s1,0=\\", "{\n \"name\": \"Map\",\n \"rows\": [\n  \"#\\\\#\"\n ]\n}\n");
        text = "var s =\n  \"#.#\\n\" +\n  \"#P#\\n\";\n";
        row("+r2 +c3", "var s =\n  \"#.##\\n\" +\n  \"#P##\\n\" +\n  \"####\\n\";\n");
        text = "char m[2][4] = {\n\"#.#\",\n\"#P#\"};\n";
        row("+c0", "char m[2][5] = {\n\"##.#\",\n\"##P#\"};\n");
        text = "[\n \"#P#\"\n]";
        row("+r0", "[\n \"###\",\n \"#P#\"\n]");
    }

    void anEditKeepsTheFilesForm()
    {
        QFETCH(QByteArray, description);
        QFETCH(QByteArray, text);
        QFETCH(QString, steps);
        const Result<Opened> opened = openFile(description, text);
        REQUIRE(opened);
        QCOMPARE(codesOf(levelIn(opened).origin->problems), QStringList());
        QTEST(savedAfter(opened, editing(cellSteps(steps))), "saved");
    }

    void aResizeLeavesRowsOfTheWrongLengthAlone()
    {
        const LevelEdit insertion = [](Level &level) {
            level = withLinesInserted(level, GridIndex::Main, Axis::Rows, 1, 1);
        };
        QCOMPARE(savedAfter(openFile(letters, "###\n#P#\n####\n"), editing(insertion)),
                 "###\n#.#\n#P#\n####\n");
    }

    void aSizeThatIsSetElsewhereStays()
    {
        const QByteArray text = "int map[H][2] = {\n{2,3},\n{4,5}\n};\n";
        const auto after = [](const QByteArray &code, const char *steps) {
            return savedAfter(openFile(numbers, code), editing(cellSteps(steps)));
        };
        QVERIFY(after(text, "+r0").contains("through H, so it must stay 2 x 2"));
        const QByteArray roomy = QByteArray(text).replace("[H]", "[5]");
        QVERIFY(after(roomy, "+r0 +r0 +r0").startsWith("int map[5][2]"));
        QVERIFY(after(roomy, "+r0 +r0 +r0 +r0").contains("through 5, so it must stay 2 x 2"));
        QCOMPARE(after(text, "+c0"), "int map[H][3] = {\n{1,2,3},\n{1,4,5}\n};\n");
        QCOMPARE(after("#define H 2\n" + text, "-r0"),
                 "#define H 1\nint map[H][2] = {\n{4,5}\n};\n");
    }

    void whatWouldBreakTheJsonIsRefused()
    {
        QVERIFY(savedAfter(openFile(numbers, "[2,3,4]"), editing(cellSteps("+r1")))
                    .contains("no longer be valid JSON"));
    }

    void decimalCommasAreNoSeparators()
    {
        for (const char *text : {"1,00;2,00\n3,00;4,00\n", "1,0\t2\n3\t4,0\n",
                                 "1,00 2,00\n3,00 4,00", "\"1,00\",\"2,00\"\n\"3,00\",\"4,00\"\n"})
            QCOMPARE(valuesOf(levelIn(openFile(numbers, text))), "1 2\n3 4");
        QCOMPARE(valuesOf(levelIn(openFile(numbers, "1;2,5;3\n4;5;6\n"))), "1 2,5 3\n4 5 6");
    }

    void aFlippedTileMayBeNegative()
    {
        const Level level = levelIn(openFile(QByteArray(numbers).replace("'2..200'", "-2147483646"),
                                             "0,-2147483646\n1,1\n"));
        QCOMPARE(valuesOf(level), "0 -2147483646\n1 1");
        QCOMPARE(level.schema->grid().tileOf(level.grid().at({1, 0}))->id, "more");
    }

    void aWordIsTheSameCellInEveryLevel()
    {
        const Cell door = levelIn(openFile(numbers, "1,door,1\n1,1,1\n")).grid().at({1, 0});
        const Result<Opened> opened = openFile(numbers, "1,key,1\n1,0,1\n");
        const auto putting = [](Cell cell) {
            return editing([=](Level &level) { level.grid().set({1, 1}, cell); });
        };
        QCOMPARE(savedAfter(opened, putting(door)), "1,key,1\n1,door,1\n");
        // As the first release stored the level's first word, and one that it never had.
        QCOMPARE(savedAfter(opened, putting(cellOfWord(0))), "1,key,1\n1,key,1\n");
        QVERIFY(savedAfter(opened, putting(cellOfWord(7))).contains("cell at 1, 1 would not read"));
    }

    void theHeaderMustReadBack()
    {
        const Result<Opened> opened =
            openFile("markers = [{ id = 'start' }]\n" + numbers
                         + "header = ['at {start.x} {start.y}', 'by {who}']\n",
                     "at 1 1\nby me\n1,1\n1,0\n");
        QVERIFY(savedAfter(opened, editing([](Level &level) { level.entities.clear(); }))
                    .contains("exactly one Start, and the level has 0"));
        QVERIFY(savedAfter(opened, editing([](Level &level) {
                               level.entities.push_back({"start", {0, 0}});
                           }))
                    .contains("the level has 2"));
        QVERIFY(savedAfter(opened, editing([](Level &level) {
                               level.properties["who"] = QString("me\nand you");
                           }))
                    .contains("would not read back"));
    }

    void spacesRoundARowAreReported()
    {
        const Result<Opened> opened = openFile(letters, "#P#\n### \n");
        const Problems problems = levelIn(opened).origin->problems;
        QCOMPARE(codesOf(problems), QStringList{"stray-space"});
        QCOMPARE(problems.front().line, 2);
        QCOMPARE(savedAfter(opened, editing(std::get<LevelEdit>(problems.front().fix->edit))),
                 "#P#\n###\n");
    }

    void remarksBesideRowsAreOtherText()
    {
        const auto saidIn = [](const char *text) {
            return levelIn(openFile(numbers, text)).origin->otherText;
        };
        const QStringList said{"int m[][] =", "// low"};
        QCOMPARE(saidIn("int m[2][2] = {{1,1},\n{1,0} // low\n};"), said);
        QCOMPARE(saidIn("int m[3][2] = {{1,1},\n{1,0}, // low\n{1,1}\n};"), said);
    }

    void aNewFileTakesTheFormOfItsNeighbour_data()
    {
        QTest::addColumn<QByteArray>("neighbour");
        QTest::addColumn<QByteArray>("added");
        const auto row = [](const char *name, const char *neighbour, const char *added) {
            QTest::newRow(name) << QByteArray(neighbour) << QByteArray(added);
        };
        row("JSON", "[\n  [2,3],\n  [4,5],\n  [6,7]\n]\n", "[\n  [1,1,1],\n  [1,0,1]\n]\n");
        row("C", "// The lake\nint level1[2][2] = {\n{2, 3}, // top\n{4, 5}\n};\n",
            "int level2[2][3] = {\n{1, 1, 1},\n{1, 0, 1}\n};\n");
        row("plain", "\xef\xbb\xbfThe lake\r\n22  3\r\n 4 55", "\xef\xbb\xbf 1  1  1\r\n 1  0  1");
    }

    void aNewFileTakesTheFormOfItsNeighbour()
    {
        QFETCH(QByteArray, neighbour);
        const Result<Opened> opened =
            openAmong({{"tilewright.toml", numbers}, {"level1.json", neighbour}});
        REQUIRE(opened);
        Bank bank = opened->loaded.bank;
        bank.put(Slot{2}, smallLevelOf(*gameOf(bank)));
        const Tree saved = savedAs(*opened, bank);
        QCOMPARE(saved.begin()->second, neighbour);
        QTEST(saved.rbegin()->second, "added");
    }

    void aNewLevelHasTheZerosOfItsNeighbour()
    {
        const Result<Opened> opened =
            openAmong({{"tilewright.toml", numbers}, {"level1.json", "21,21\n03,21\n"}});
        Bank bank = opened->loaded.bank;
        bank.put(Slot{2}, smallLevelOf(*gameOf(bank)));
        QCOMPARE(savedAs(*opened, bank).rbegin()->second, "01,01,01\n01,00,01\n");
        QVERIFY(failureOf(openFile(letters + "digits = 2", "##\n##\n")).contains("are numbers"));
    }

    void messagesNameTheCause()
    {
        const QByteArray conflict = "###\n<<<<<<< HEAD\n#P#\n=======\n#.#\n>>>>>>> other\n###\n";
        QVERIFY(
            failureOf(openFile(letters, conflict)).contains(":2: The line <<<<<<< marks a merge"));
        QVERIFY(failureOf(openFile({}, conflict, "a.xsb")).contains(":2: The line <<<<<<<"));
        REQUIRE(openFile(QByteArray(letters).replace("'P'", "'<'"), "#######\n<<<<<<<\n#######\n"));
        QVERIFY(
            failureOf(openFile("format = '1'\n" + letters, "#P#\n")).contains("without quotes"));
        for (const qsizetype length : {20'000, 5'000'000})
            QVERIFY(
                failureOf(openFile(letters, QByteArray(length, '#'))).contains("line is too long"));
    }
};

TILEWRIGHT_TEST(RowsTest)

} // namespace tw::test::textform

#include "rows_test.moc"
